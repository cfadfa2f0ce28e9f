import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fingerprint } from '../../engine/hash.ts';
import { makeCode } from '../../engine/link.ts';
import { unwrap } from '../../engine/result.ts';
import { makeSetCode, parseSetCode } from './link.ts';
import { makeItem, wordId } from './set.ts';

const head = { title: 'Farm', language: 'en' };
const parse = (json) => parseSetCode(unwrap(makeCode(json)));
const withoutIds = ({ set }) => set.items.map((item) => makeItem(undefined, item));

test('a link carries words, sections and bundled pictures, but no photo or voice', () => {
  const items = [
    { id: '1', word: 'cow', picture: 'emoji:1f404', section: 'Week 1' },
    { id: '2', word: 'Gran', hint: 'knits', picture: 'photo:1:a1', voice: 'voice:v1' },
    { id: '3', picture: 'fox' },
    { id: '4', picture: 'owl' },
    { id: '5', picture: 'photo:2:b2' },
  ];
  const shared = unwrap(
    parseSetCode(unwrap(makeSetCode({ set: { id: 'x', ...head, items }, game: '' }))),
  );
  expect(shared.game).toBe('');
  expect(withoutIds(shared)).toEqual([
    { word: 'cow', picture: 'emoji:1f404', section: 'Week 1' },
    { word: 'Gran', hint: 'knits' },
    { picture: 'fox' },
    { picture: 'owl' },
  ]);
});

test('a link of the first release gives the id that its list was stored under', () => {
  const shared = unwrap(parse({ format: 1, ...head, words: [['cat', 'purrs'], ['dog'], ['dog']] }));
  const stored = [
    ['cat', 'purrs'],
    ['dog', ''],
  ];
  expect(shared.set.id).toBe(fingerprint(['Farm', 'en', stored]));
  expect(shared.game).toBeUndefined();
});

test.each([
  ['linkTooNew', { format: 4 }],
  ['notListLink', { format: 3, id: '../up', ...head, items: [{ word: 'cat' }] }],
  ['notListLink', { format: 3, id: 'x', ...head, items: [{ picture: 'photo:1:a1' }] }],
  ['notListLink', { format: 3, id: 'x', ...head, items: [{ word: 'cat', times: { player: 9 } }] }],
  ['notListLink', { format: 1, ...head, words: [] }],
  ['notListLink', { format: 1, ...head, words: [['', '', 'photo:1:a1']] }],
  ['notListLink', { format: 1, ...head, language: '?', words: [['cat']] }],
])('a bad link is refused as %s', (code, json) => {
  expect(parse(json).problem.code).toBe(`lists.problem.${code}`);
});

test('any words and hints survive a link', () => {
  const text = fc.constantFrom(
    'a"b',
    "it's",
    'a,b;c',
    '=a+b',
    '<b>x</b>',
    'a&b: c',
    'Straße',
    'قطة',
  );
  const entries = fc.uniqueArray(
    fc.record({ word: text, hint: text }).map((item) => ({ ...item, id: wordId(item.word) })),
    {
      minLength: 1,
      selector: ({ word }) => word,
    },
  );
  fc.assert(
    fc.property(entries, (items) => {
      const set = { id: 'x', title: '<Week 1>', language: 'en', items };
      const shared = unwrap(parseSetCode(unwrap(makeSetCode({ set, game: 'pairs' }))));
      expect(shared).toMatchObject({ game: 'pairs', set: { title: set.title, items } });
    }),
  );
});

test('ids and times add little to the link of a pasted list', () => {
  const words = 'otter badger hedgehog squirrel weasel beaver rabbit stoat marten shrew'.split(' ');
  const times = { '*': 1798727000961 };
  const items = words.map((word, place) => ({ id: wordId(word), word, place, times }));
  const set = { id: '0dxbp0103yrzhh13n0wb2', ...head, items, head: { ...head, times } };
  const released = unwrap(makeCode({ format: 1, ...head, words: words.map((word) => [word]) }));
  expect(unwrap(makeSetCode({ set })).length).toBeLessThan(released.length + 80);
});
