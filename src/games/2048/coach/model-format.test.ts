import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makeModel, parseModel } from './model-format.ts';

test('a model comes back from its file unchanged, wherever the file sits in a buffer', () => {
  const numbers = fc.int32Array({ min: -(2 ** 24), max: 2 ** 24 });
  fc.assert(
    fc.property(fc.record({ counts: numbers, gaps: numbers, weights: numbers }), (model) => {
      expect(parseModel(Uint8Array.of(7, ...makeModel(model)).subarray(1))).toEqual(model);
    }),
    { numRuns: 25 },
  );
});
