import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fingerprint, hash } from './hash.ts';
import { randomFor } from './random.ts';

// Saves depend on these numbers. If this test fails, mend the code, never the numbers.
test('hashes and random streams never change', () => {
  expect([hash(''), hash('parlour'), hash('parlour', 1), hash('🐈')].join()).toMatchInlineSnapshot(
    `"2872998923,778948273,1581450310,1750867053"`,
  );
  expect(fingerprint({ seed: 1, board: [[0, 2]] })).toMatchInlineSnapshot(`"18hgooi1y782nk"`);
  const random = randomFor(2027, 'round', 3);
  expect([2, 10, 1000, 2 ** 32].map(random.below).join()).toMatchInlineSnapshot(
    `"0,1,428,709473485"`,
  );
  expect(random.shuffled([...'abcdefgh']).join('') + random.pick([...'xyz'])).toMatchInlineSnapshot(
    `"dabcghefx"`,
  );
});

test('a shuffle keeps every item, and leaves what it was given', () => {
  fc.assert(
    fc.property(fc.array(fc.nat()), fc.integer(), (items, seed) => {
      expect(randomFor(seed).shuffled(Object.freeze(items)).sort()).toEqual(items.toSorted());
    }),
  );
});

test('the first shuffles of neighbouring streams are evenly spread', () => {
  const counts = new Map();
  for (let seed = 0; seed < 24_000; seed++) {
    const order = randomFor(seed, 'deal').shuffled([1, 2, 3, 4]).join();
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  const chiSquared = [...counts.values()].reduce((sum, seen) => sum + (seen - 1000) ** 2 / 1000, 0);
  expect(counts.size).toBe(24);
  // With 23 degrees of freedom, a fair shuffle passes this 999 times in 1,000.
  expect(chiSquared).toBeLessThan(49.7);
});
