// Runs numbered sequences as tests. PARLOUR_SEED is the first, and PARLOUR_SEQUENCES how many.
import { expect, test } from 'vitest';
import type { Break } from './breaks.ts';
import { explain, runSequence, type Kind } from './sequence.ts';

const IN_ONE_TEST = 250;
const MOST_SEARCHED = 300;

/** About two minutes on two cores. */
export const LONG_SWEEP = 1500;

/** Files run side by side, so a long sweep is shared among `parts` files. */
export function sweep(kind: Kind, usual: number, part = 0, parts = 1): void {
  const first = Number(process.env.PARLOUR_SEED ?? 0);
  const count = Number(process.env.PARLOUR_SEQUENCES ?? usual);
  const [start, end] = [part, part + 1].map((at) => first + Math.ceil((count * at) / parts)) as [
    number,
    number,
  ];
  for (let from = start; from === start || from < end; from += IN_ONE_TEST) {
    const to = Math.min(from + IN_ONE_TEST, end);
    test.skipIf(from === to)(
      `the five laws hold in ${kind.name} ${from} to ${to - 1}`,
      async () => {
        for (let seed = from; seed < to; seed++) {
          const outcome = await runSequence(kind, String(seed));
          if (outcome.faults.length > 0) expect.fail(await explain(kind, String(seed), outcome));
        }
      },
    );
  }
}

/** Each break must fail its law in some sequence that passes without it. */
export function searchFor(kind: Kind, breaks: readonly Break[]): void {
  test.each(breaks)('law $law fails if $name', async (broken) => {
    for (let seed = broken.from; seed < broken.from + MOST_SEARCHED; seed++) {
      const { faults } = await runSequence(kind, String(seed), broken);
      if (!faults.some(({ law }) => law === broken.law)) continue;
      const mended = await runSequence(kind, String(seed), { ...broken, name: '' });
      return expect(mended.faults).toEqual([]);
    }
    expect.fail('No sequence noticed');
  });
}
