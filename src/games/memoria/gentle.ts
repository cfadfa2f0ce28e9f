import { randomFor } from '../../engine/random.ts';
import type { Summary } from '../../engine/rules.ts';
import type { Ease, GentleLevel } from '../gentle.ts';
import type { Setup } from './setup.ts';

const LEVELS = [
  { cards: 2, rounds: 2 },
  { cards: 4, rounds: 2 },
  { cards: 4, rounds: 3 },
  { cards: 6, rounds: 4 },
  { cards: 8, rounds: 5 },
] as const;

const CALM_THEMES = ['nature', 'sea', 'history'] as const;

/** With `faces`, the game keeps to those, however few they are. */
export function gentleSetup(level: GentleLevel, seed: number, faces?: string[]): Setup {
  const cards = Math.min(LEVELS[level].cards, faces?.length ?? Infinity);
  const rounds = Math.min(LEVELS[level].rounds, cards);
  const theme = faces ? 'own' : randomFor(seed, 'theme').pick(CALM_THEMES);
  return { theme, seed, ...(faces && { faces }), cards, rounds, mode: 'gentle' };
}

/** A game was as hard as the misses and second looks that it took, for its length. */
export function easeOf({ details, measure }: Summary): Ease {
  const stumbles = Number(details?.misses) + Number(details?.looks);
  if (stumbles === 0) return 'easy';
  return stumbles < measure ? 'right' : 'hard';
}
