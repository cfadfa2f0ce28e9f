import { expect, test } from 'vitest';
import { coachMeans, fewestExpectedTurns } from './odds.test-support.ts';

test('on 8 pairs the coach makes no mistakes and takes 12.39 turns, the optimum', () => {
  const { turns, mistakes } = coachMeans(8);
  expect(mistakes).toBe(0);
  expect(turns).toBeCloseTo(fewestExpectedTurns(8), 9);
  expect(turns.toFixed(2)).toBe('12.39');
});
