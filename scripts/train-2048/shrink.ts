import { COARSE, STEM_COUNT, UNIT, type Model } from '../../src/games/2048/coach/model-format.ts';
import { KEY_COUNT, type Trainer } from './trainer.ts';

/** Keeps the `kept` tips that matter most, by weight squared times use, and fixes the rest at 0. */
export function prune(trainer: Trainer, kept: number): void {
  const { weights } = trainer;
  const importance = (slot: number): number => {
    const weight = weights[slot] as number;
    return weight === 0 ? 0 : weight * weight * useOf(trainer, slot);
  };
  const cut = scoreBelowBest(kept, KEY_COUNT, importance);
  for (let slot = 0; slot < KEY_COUNT; slot++) if (importance(slot) <= cut) fix(trainer, slot, 0);
}

/**
 * Fixes all but the `spared` most used weights at a round figure. Rounding every weight that far
 * costs a quarter of the score; this way the spared ones can learn to make up for the others.
 */
export function coarsen(trainer: Trainer, spared: number): void {
  const { weights } = trainer;
  const step = UNIT * COARSE;
  const use = (slot: number): number => (weights[slot] === 0 ? 0 : useOf(trainer, slot));
  const cut = scoreBelowBest(spared, weights.length, use);
  for (let slot = 0; slot < weights.length; slot++) {
    if (use(slot) <= cut) fix(trainer, slot, step * Math.round((weights[slot] as number) / step));
  }
}

/** The weights as whole numbers, without the tips that are 0. */
export function modelOf({ weights, slotOf }: Trainer): Model {
  const counts = new Int32Array(STEM_COUNT);
  const gaps: number[] = [];
  const kept = Array.from(weights.subarray(KEY_COUNT), (weight) => Math.round(weight / UNIT));
  for (let stem = 0; stem < STEM_COUNT; stem++) {
    const before = gaps.length;
    for (let tip = 0, previous = -1; tip < 256; tip++) {
      const weight = Math.round((weights[slotOf((stem << 8) | tip)] as number) / UNIT);
      if (weight === 0) continue;
      gaps.push(tip - previous - 1);
      kept.push(weight);
      previous = tip;
    }
    counts[stem] = gaps.length - before;
  }
  return { counts, gaps: Int32Array.from(gaps), weights: Int32Array.from(kept) };
}

/** The sum of the sizes of a weight's errors, which grows with every visit. */
function useOf({ errors }: Trainer, slot: number): number {
  return errors[2 * slot + 1] as number;
}

function fix({ weights, errors }: Trainer, slot: number, weight: number): void {
  weights[slot] = weight;
  // Endless errors make a weight's coherence, and so its steps, 0.
  errors[2 * slot + 1] = Infinity;
}

/** The highest score that is not among the `best` highest. */
function scoreBelowBest(best: number, slots: number, score: (slot: number) => number): number {
  const scores: number[] = [];
  for (let slot = 0; slot < slots; slot++) if (score(slot) > 0) scores.push(score(slot));
  return (
    Float64Array.from(scores)
      .sort()
      .at(-best - 1) ?? 0
  );
}
