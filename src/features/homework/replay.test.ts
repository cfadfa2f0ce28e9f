import { expect, test } from 'vitest';
import { dealing as hangman } from '../../games/hangman/dealing.ts';
import { dealing as pairs } from '../../games/pairs/dealing.ts';
import { dealing as spelling } from '../../games/spelling/dealing.ts';
import { optionsUnder, rulesFor } from './replay.ts';

const terms = { clues: false, misses: 7, tiles: false };
const items = [...'abcdefgh'].map((id) => ({ id, word: `c${id}t`, hint: `clue ${id}` }));
const set = { id: 'homework-1', title: 'Week 1', language: 'en', items };
const dealt = async (dealing, isGentle) =>
  dealing.deal(optionsUnder({ dealing }, terms, isGentle), 1, set);

test("a teacher's rules are those of a game's own options that it has", () => {
  expect([hangman, spelling, pairs].map((dealing) => rulesFor({ dealing }, terms))).toEqual([
    { clues: false, maxMisses: 7 },
    { clues: false, tiles: false },
    {},
  ]);
});

test('the rules reach the deal', async () => {
  const setup = await dealt(hangman, false);
  expect([setup.maxMisses, setup.hint, setup.gentle]).toEqual([7, undefined, undefined]);
  expect(await dealt(spelling, false)).toEqual({ word: 'cat', language: 'en' });
  expect((await dealt(pairs, false)).cards).toHaveLength(12);
});

test('a gentle pupil cannot lose a word, has tiles, and has the same cards as the others', async () => {
  const { gentle, keys } = await dealt(hangman, true);
  expect([gentle, keys.length]).toEqual([true, 3 + 13]);
  expect(await dealt(spelling, true)).toEqual({ word: 'cat', language: 'en', tiles: true });
  expect(await dealt(pairs, true)).toEqual(await dealt(pairs, false));
});
