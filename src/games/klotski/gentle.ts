import type { Ease, GentleLevel } from '../gentle.ts';
import { dealGentle } from './dealer.ts';
import type { Setup } from './setup.ts';

/** The fewest moves at each level. */
const MOVES = [2, 4, 6, 9, 13] as const;

export function gentleSetup(level: GentleLevel, seed: number): Setup {
  return { ...dealGentle(seed, MOVES[level]), gentle: true };
}

/** A player who has made this many moves is wandering, and is shown the way without asking. */
export function isWandering(moves: number, fewest: number): boolean {
  return moves >= fewest * 2 + 4;
}

/** `shown` counts the positions in which the player was shown what to do. */
export function easeOf(moves: number, fewest: number, shown: number): Ease {
  if (isWandering(moves, fewest) || shown > Math.max(moves / 2, 1)) return 'hard';
  return shown === 0 && moves <= fewest * 1.5 + 1 ? 'easy' : 'right';
}
