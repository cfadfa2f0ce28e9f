/** Gentle mode has these levels in every game. The first is truly easy. */
export const GENTLE_LEVELS = [0, 1, 2, 3, 4] as const;
export type GentleLevel = (typeof GENTLE_LEVELS)[number];

/** A game with `hasWarmUp` has this level too, below the first. */
export const WARM_UP = -1;

/** How a finished gentle game went, which moves the player's level. */
export type Ease = 'easy' | 'right' | 'hard';

/** Two easy games make a step up, and one hard game a step down. Half steps are kept. */
export function reachedAfter(reached: number, ease: Ease, lowest = 0): number {
  const step = { easy: 0.5, right: 0, hard: -1 }[ease];
  return Math.min(Math.max(reached + step, lowest), GENTLE_LEVELS.length - 1);
}

export function levelAt(reached: number): GentleLevel {
  return GENTLE_LEVELS[Math.floor(reached)] ?? 0;
}
