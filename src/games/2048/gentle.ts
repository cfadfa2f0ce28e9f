import type { Summary } from '../../engine/rules.ts';
import type { Ease, GentleLevel } from '../gentle.ts';
import type { Board } from './board.ts';
import { deal, type Setup } from './setup.ts';
import { DIRECTIONS, slide, type Direction } from './slide.ts';

const LEVELS = [
  { size: 3, goal: 64 },
  { size: 4, goal: 128 },
  { size: 4, goal: 256 },
  { size: 4, goal: 512 },
  { size: 4, goal: 1024 },
] as const;

export function gentleSetup(level: GentleLevel, seed: number): Setup {
  const { size, goal } = LEVELS[level];
  return deal(size, { seed, goal, gentle: true });
}

/** A game was as hard as the number of times that room had to be made. */
export function easeOf({ details }: Summary): Ease {
  const rescues = Number(details?.rescues);
  if (rescues === 0) return 'easy';
  return rescues < 3 ? 'right' : 'hard';
}

/** The move that merges most. It is one that a player can see the sense of at a glance. */
export function plainestMove(board: Board): Direction | undefined {
  const gain = (direction: Direction): number => slide(board, direction)?.gained ?? -1;
  return DIRECTIONS.filter((way) => gain(way) >= 0).sort((a, b) => gain(b) - gain(a))[0];
}
