import { expect, test } from 'vitest';
import type { GameResult } from '../../data/results.ts';
import { missedWords } from './missed.ts';

const game = (word: string, measure: number, more = {}, language = 'en') =>
  ({
    measure,
    outcome: 'won',
    helped: false,
    endedAt: 0,
    details: { word, language },
    ...more,
  }) as GameResult;
const lost = { outcome: 'lost' };
const nextDay = { endedAt: 86_400_000 };
const wordsOf = (...played: GameResult[]) =>
  missedWords(played.reverse())
    .get('en')
    ?.map(({ word, misses }) => `${word} ${misses}`);

test('a word’s misses add up over its games, and the most come first', () => {
  const played = [game('yak', 5), game('owl', 7), game('lynx', 6, lost), game('Yak', 4)];
  expect(wordsOf(...played)).toEqual(['Yak 9', 'owl 7', 'lynx 6']);
});

test('a word leaves the list once it is found easily without help, on another day', () => {
  expect(wordsOf(game('lynx', 10, lost), game('lynx', 1))).toEqual(['lynx 10']);
  expect(wordsOf(game('lynx', 10, lost), game('lynx', 1, nextDay))).toBeUndefined();
  expect(wordsOf(game('lynx', 10, lost), game('lynx', 1, { helped: true }))).toEqual(['lynx 11']);
  expect(wordsOf(game('lynx', 1), game('lynx', 10, lost))).toEqual(['lynx 10']);
});

test('languages are kept apart, the latest first', () => {
  const latestFirst = [game('chat', 6, {}, 'fr'), game('chat', 4), game('loup', 3, {}, 'fr')];
  const sizes = [...missedWords(latestFirst)].map(([tag, words]) => `${tag} ${words.length}`);
  expect(sizes).toEqual(['fr 2', 'en 1']);
});
