import * as v from 'valibot';
import { expect, test, vi } from 'vitest';
import { randomFor } from '../engine/random.ts';
import { deliver, eventually, fillStorage, openTab } from '../play/session/tab.test-support.ts';
import { byField, higher, withFields } from './merges.ts';
import { isLive, mergeRecords, valueOf } from './stored-record.ts';

const SEED = Number(process.env.PARLOUR_SEED ?? 1);
const union = (one, other) => ({ seen: [...new Set([...one.seen, ...other.seen])].sort() });

test.each([
  ['the latest edit', undefined, (random) => ({ stars: random.below(4) })],
  ['the higher', higher('stars'), (random) => ({ stars: random.below(4), on: random.below(2) })],
  [
    'each field',
    byField,
    (random) => ({
      a: random.below(3),
      ...(random.below(2) && { b: random.below(3) }),
      times: { '*': random.below(3), [['a', 'b'][random.below(2)]]: random.below(5) },
    }),
  ],
  ['a union', union, (random) => ({ seen: [random.below(4)] })],
])(
  'merging by %s is the same in any order, grouping and number of times',
  (name, merge, anyValue) => {
    const random = randomFor(SEED, name);
    // Devices meet in pairs, in any order, and some copies arrive again.
    function mergedAnyhow(copies) {
      const pile = random.shuffled([...copies, ...copies.filter(() => random.below(2))]);
      while (pile.length > 1) {
        pile.splice(random.below(pile.length - 1), 0, mergeRecords(pile.pop(), pile.pop(), merge));
      }
      return mergeRecords(undefined, pile[0], merge);
    }
    for (let trial = 0; trial < 500; trial++) {
      const copies = Array.from({ length: 1 + random.below(6) }, () =>
        random.below(4) === 0
          ? { key: ['k'], [['deletedAt', 'binnedAt'][random.below(2)]]: random.below(6), edits: [] }
          : { key: ['k'], edits: [{ at: random.below(6), value: anyValue(random) }] },
      );
      const deletedAt = Math.max(-1, ...copies.map((copy) => copy.deletedAt ?? -1));
      const live = copies.flatMap(({ edits }) => edits).filter(({ at }) => at > deletedAt);
      const latest = live.filter(({ at }) => live.every((other) => other.at <= at));
      const [one, other] = [mergedAnyhow(copies), mergedAnyhow(copies)];
      const value = valueOf(one, merge);
      const canonical = (any) => (merge && any ? merge(any, any) : any);
      expect(canonical(value)).toEqual(canonical(valueOf(other, merge)));
      const isBinned = copies.some(({ binnedAt }) => live.every(({ at }) => at <= binnedAt));
      expect([isLive(one), mergeRecords(one, one, merge)]).toEqual([isLive(other), one]);
      if (live.length === 0 || isBinned) expect(value).toBeUndefined();
      else if (merge)
        expect(canonical(value)).toEqual(canonical(live.map((edit) => edit.value).reduce(merge)));
      else expect(latest.map((edit) => edit.value)).toContainEqual(value);
    }
  },
);

test('two devices’ edits to different fields both stay, and an edit beats what it replaced', () => {
  const made = { word: 'cat', hint: 'purrs', times: { '*': 900 } };
  const [one, other] = [
    withFields(made, { word: 'Cat' }, 5),
    withFields(made, { hint: undefined }, 7),
  ];
  expect(byField(byField(one, made), other)).toEqual({
    word: 'Cat',
    times: { '*': 900, word: 901, hint: 901 },
  });
});

async function tabWithRecords() {
  const tab = await openTab();
  const { defineRecord } = await import('./define-record.ts');
  const { allOrNothing } = await import('./media.ts');
  await tab.loadPlayers();
  const pages = defineRecord({
    store: 'pages',
    key: ['album', 'number'],
    schema: v.looseObject({ album: v.string(), number: v.number() }),
  });
  return { ...tab, pages, allOrNothing };
}

test('two tabs’ interleaved edits of different things all survive', async () => {
  const random = randomFor(SEED, 'tabs');
  const tabs = [await tabWithRecords(), await tabWithRecords()];
  const names = ['a0', 'a1', 'b0', 'b1'];
  const schema = v.object(Object.fromEntries(names.map((name) => [name, v.optional(v.number())])));
  const settings = tabs.map((tab) => tab.playerSettings('race', schema));
  const [expectedPages, expectedSettings] = [[], {}];
  for (let step = 0; step < 150; step++) {
    const side = random.below(2);
    const [field, number] = [`${'ab'[side]}${random.below(2)}`, random.below(5)];
    if (random.below(2)) {
      const edit = (old) => ({ album: 'x', number, ...old, [field]: step });
      tabs[side].pages.update(['x', number], edit);
      expectedPages[number] = edit(expectedPages[number]);
    } else {
      settings[side].update({ [field]: step });
      expectedSettings[field] = step;
    }
    if (random.below(4) === 0) await tabs[random.below(2)].flush();
    if (random.below(4) === 0) deliver();
  }
  for (const tab of tabs) await tab.flush();
  deliver();
  for (const tab of tabs) expect(await tab.pages.all('x')).toEqual(expectedPages.filter(Boolean));
  await eventually(() => settings.forEach(({ value }) => expect(value).toEqual(expectedSettings)));
});

test('with storage full a change shows and is stored later, but all or nothing is nothing', async () => {
  const tab = await tabWithRecords();
  const free = fillStorage(2);
  const page = (number) => ({ album: 'x', number });
  expect(await tab.allOrNothing(() => tab.pages.put(page(1), page(2)))).toBe(false);
  tab.pages.put(page(3));
  expect([await tab.pages.all(), tab.saving.value]).toEqual([[page(3)], 'stopped']);
  free();
  await tab.flush();
  expect(await (await tabWithRecords()).pages.all()).toEqual([page(3)]);
});

test('an edit replaces one that was made when the clock was ahead', async () => {
  const before = await tabWithRecords();
  before.pages.put({ album: 'x', number: 1, text: 'old' });
  await before.flush();
  vi.spyOn(Date, 'now').mockReturnValue(5);
  const after = await tabWithRecords();
  after.pages.put({ album: 'x', number: 1, text: 'new' });
  expect(await after.pages.get('x', 1)).toMatchObject({ text: 'new' });
});
