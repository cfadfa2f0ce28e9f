import { expect, test } from 'vitest';
import { BREAKS } from './breaks.ts';
import { runSequence } from './sequence.ts';
import { sweep } from './sweep.ts';

const MOST_SEARCHED = 300;

sweep(30);

test.each(BREAKS)('law $law fails if $name', async (broken) => {
  for (let seed = broken.from; seed < broken.from + MOST_SEARCHED; seed++) {
    const { faults } = await runSequence(String(seed), broken);
    if (!faults.some(({ law }) => law === broken.law)) continue;
    const mended = await runSequence(String(seed), { ...broken, name: '' });
    return expect(mended.faults).toEqual([]);
  }
  expect.fail('No sequence noticed');
});
