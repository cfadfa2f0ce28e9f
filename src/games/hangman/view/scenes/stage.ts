import type { HangmanView } from '../../rules.ts';

export const LAST_STEP = 10;

export interface Stage {
  /** From 0, untouched, to 10, lost. */
  readonly step: number;
  readonly won: boolean;
}

/** However many misses are allowed, the first shows, and only a loss reaches the last step. */
export function stageOf({ word, cells, misses, maxMisses }: HangmanView): Stage {
  const won = cells.every(({ text }) => text !== null);
  if (word !== null) return { step: won ? 0 : LAST_STEP, won };
  if (maxMisses === null || misses === 0) return { step: 0, won };
  const step = Math.round((misses * LAST_STEP) / maxMisses);
  return { step: Math.max(1, Math.min(LAST_STEP - 1, step)), won };
}
