import fc from 'fast-check';
import { randomBytes } from 'node:crypto';
import { expect, test } from 'vitest';
import { changesSince, fold, needsFolding, nextSnapshot, openHead } from './heads.ts';
import { pagesNamedBy, snapshotOf } from './heads.ts';
import { makeIdentity } from './seal.ts';

const author = makeIdentity();
const noise = (bytes) => randomBytes(bytes).toString('hex');
const valuesIn = ({ entries }) => new Map([...entries].map(([name, { value }]) => [name, value]));
const many = (count) =>
  Array.from({ length: count }, (_, n) => ({ name: `n/${n}`, value: noise(20) }));

function next(base, drafts, version = (base?.head.version ?? 0) + 1) {
  return nextSnapshot(base, drafts, { author, room: 'room', version });
}

test('whoever reads a head and its pages has what its author wrote', () => {
  const values = [undefined, null, 0, 'é', { b: [1], 2: 'a' }, noise(500), noise(3000)];
  const draft = fc.record({ name: fc.constantFrom(...'abcde'), value: fc.constantFrom(...values) });
  const step = fc.uniqueArray(draft, { selector: ({ name }) => name });
  const property = fc.property(fc.array(step, { maxLength: 6 }), (steps) => {
    const wanted = new Map();
    let own;
    for (const drafts of steps) {
      own = next(own, drafts);
      for (const { name, value } of drafts) {
        if (value === undefined) wanted.delete(name);
        else wanted.set(name, value);
      }
      expect(valuesIn(own)).toEqual(wanted);
      expect(valuesIn(snapshotOf(openHead(own.head.signed), own.pages))).toEqual(wanted);
      expect(own.head.signed.length).toBeLessThan(2500);
    }
  });
  fc.assert(property, { numRuns: 25 });
});

test('a head with any part changed or cut off does not open', () => {
  const { signed } = next(undefined, [{ name: 'a', value: 1 }]).head;
  expect(openHead(signed).device).toBe(author.id);
  for (const at of [0, 40, 100, signed.length - 1]) {
    expect(openHead(signed.with(at, signed[at] ^ 1))).toBeUndefined();
    expect(openHead(signed.subarray(0, at))).toBeUndefined();
  }
});

test('a device that has followed every head works out the pages for itself', () => {
  const before = next(next(undefined, many(1000)), [{ name: 'move', value: { z: 1, a: [2] } }]);
  const follower = snapshotOf(openHead(before.head.signed), before.pages);
  const { pages } = fold([...follower.entries.values()].reverse());
  const named = pagesNamedBy(next(before, []).head, pages);
  expect(named.length).toBeGreaterThan(4);
  expect(named.filter(({ digest }) => !pages.has(digest))).toEqual([]);
});

test('one changed entry changes one page and the index', () => {
  const before = next(undefined, many(1000));
  const after = next(next(before, [{ name: 'n/7', value: 'new' }]), []);
  expect([...after.pages.keys()].filter((digest) => !before.pages.has(digest))).toHaveLength(2);
  expect(after.entries.get('n/8')).toBe(before.entries.get('n/8'));
});

test('what is taken back is in no page once the head is folded', () => {
  const removed = next(next(undefined, many(200)), [{ name: 'n/7' }]);
  const folded = next(removed, []);
  expect([needsFolding(removed), needsFolding(folded)]).toEqual([true, false]);
  expect(folded.folded.map(({ name }) => name)).not.toContain('n/7');
  expect(folded.entries.size).toBe(199);
});

test('a head’s size does not tell a word’s length', () => {
  const sizeWith = (value) => next(undefined, [{ name: 'word', value }]).head.signed.length;
  expect(sizeWith('owl')).toBe(sizeWith('hippopotamus'));
});

test('two branches of one device’s writes merge, with the removals of both', () => {
  const shared = next(
    undefined,
    [...'abcd'].map((name) => ({ name, value: 'shared' })),
  );
  const theirs = next(shared, [
    { name: 'a' },
    { name: 'c', value: 'theirs' },
    { name: 'e', value: 'theirs' },
  ]);
  const mine = next(shared, [{ name: 'b' }, { name: 'c', value: 'mine' }], 3);
  const merged = next(theirs, changesSince(shared.head.version, mine, theirs), 4);
  expect(Object.fromEntries(valuesIn(merged))).toEqual({ c: 'mine', d: 'shared', e: 'theirs' });
});
