import { STEM_COUNT, type Model } from '../../src/games/2048/coach/model-format.ts';
import { KEY_COUNT, type Trainer } from './trainer.ts';

/**
 * Keeps the `kept` tips that matter most, and fixes the others at 0 for the rest of the training.
 * A tip matters by its weight squared, times how much it was used (the sum of its errors' sizes).
 */
export function prune({ weights, errors }: Trainer, kept: number): void {
  const importance = (slot: number): number => {
    const weight = weights[slot] as number;
    return weight === 0 ? 0 : Math.fround(weight * weight * (errors[2 * slot + 1] as number));
  };
  const used: number[] = [];
  for (let slot = 0; slot < KEY_COUNT; slot++) if (weights[slot] !== 0) used.push(importance(slot));
  const least =
    Float32Array.from(used)
      .sort()
      .at(-kept - 1) ?? 0;
  for (let slot = 0; slot < KEY_COUNT; slot++) {
    if (importance(slot) > least) continue;
    weights[slot] = 0;
    // Endless errors make a weight's coherence, and so its steps, 0.
    errors[2 * slot + 1] = Infinity;
  }
}

/** Rounds every weight to a whole number of `unit` points, and leaves out the tips that become 0. */
export function quantised({ weights, slotOf }: Trainer, unit: number): Model {
  const stems = Int32Array.from(weights.subarray(KEY_COUNT), (weight) => Math.round(weight / unit));
  const counts = new Int32Array(STEM_COUNT);
  const gaps: number[] = [];
  const tips: number[] = [];
  for (let stem = 0; stem < STEM_COUNT; stem++) {
    if (weights[KEY_COUNT + stem] === 0) continue;
    const before = tips.length;
    for (let tip = 0, previous = -1; tip < 256; tip++) {
      const weight = Math.round((weights[slotOf((stem << 8) | tip)] as number) / unit);
      if (weight === 0) continue;
      gaps.push(tip - previous - 1);
      tips.push(weight);
      previous = tip;
    }
    counts[stem] = tips.length - before;
  }
  return { unit, stems, counts, gaps: Int32Array.from(gaps), tips: Int32Array.from(tips) };
}
