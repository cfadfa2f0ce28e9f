import type { Ease, GentleLevel } from '../gentle.ts';
import { starLimits, type View } from './rules.ts';

const PAIRS_BY_LEVEL = [2, 3, 4, 6, 8] as const;

/** The decks that gentle games take turns with, until someone chooses one. */
export const CALM_DECKS = ['animals', 'food', 'nature', 'travel'] as const;

export function gentlePairs(level: GentleLevel): number {
  return PAIRS_BY_LEVEL[level];
}

/** Only mistakes count, since bad luck with unseen cards says nothing of the player. */
export function easeOf({ cards, mistakes }: Pick<View, 'cards' | 'mistakes'>): Ease {
  const { three, two } = starLimits(cards.length / 2);
  if (mistakes <= three) return 'easy';
  return mistakes <= two ? 'right' : 'hard';
}
