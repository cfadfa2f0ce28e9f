import { expect, test } from 'vitest';
import { seenIn } from '../analysis.ts';
import { analyse, momentsOf } from './review.ts';
import { rules } from './rules.ts';

const WORDS = ['cat', 'cot', 'cut', 'hat', 'hot', 'oak', 'horse'];

function review(word, moves, setup = {}) {
  const log = { setup: { word, language: 'en', ...setup }, moves };
  return analyse(seenIn(rules, log), WORDS, () => undefined);
}

const guessing = (letters) => [...letters].map((letter) => `guess ${letter}`);

test('counts the words that still fit after each guess', () => {
  expect(review('cat', guessing('ztca')).fitting).toEqual([6, 6, 5, 3, 1]);
});

test('names the letter that splits the words best, and none when that one was played', () => {
  // O tells three groups apart: oak; cot and hot; the rest.
  expect(review('cat', guessing('z')).guesses).toEqual([
    { letter: 'z', hit: false, isOwn: true, better: 'o' },
  ]);
  expect(review('cat', guessing('O')).guesses).toEqual([
    { letter: 'o', hit: false, isOwn: true, better: undefined },
  ]);
});

test('once one word is left, any of its letters is as good as another', () => {
  const { guesses } = review('horse', guessing('esroh'));
  expect(guesses.map(({ better }) => better)).toEqual(Array(5).fill(undefined));
});

test('marks a needless miss and the guess that left one word, but not bad luck', () => {
  expect(momentsOf(review('cat', guessing('ozuhcat')))).toEqual([2, 4]);
});

test('a word from outside the list, and a time limit that ran out, are still reviewed', () => {
  const { fitting, guesses } = review('elephant', ['guess e', 'timeout'], { seconds: 30 });
  expect(fitting).toEqual([0, 0, 0]);
  expect(guesses[1]).toMatchObject({ letter: undefined, hit: false });
});

test('another seat’s guesses are no key moments', () => {
  const log = { setup: { word: 'cat', language: 'en' }, moves: guessing('ztca') };
  const momentsBut = (others) =>
    momentsOf(analyse(seenIn(rules, { ...log, others }), WORDS, () => undefined));
  expect([momentsBut(new Set()), momentsBut(new Set([1, 3]))]).toEqual([[1, 4], [1]]);
});
