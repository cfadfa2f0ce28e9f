import { expect, test } from 'vitest';
import { Playthrough } from '../../engine/playthrough.ts';
import { randomFor } from '../../engine/random.ts';
import { chooseWord, easeOf, gentleSetup, nextKey } from './gentle.ts';
import { rules } from './rules.ts';

const deal = (word, language) =>
  new Playthrough(rules, gentleSetup({ word }, language, 0, randomFor(1)));

test.each([
  ['Fox', 'en', 5],
  ['Léon', 'fr', 6],
  ['Їжак', 'uk', 6],
  ['أسد', 'ar', 5],
])('%s has few keys, and following the prompt wins it without a miss', (word, language, keys) => {
  const log = deal(word, language);
  expect(log.view.keys).toHaveLength(keys);
  while (log.status === 'playing')
    expect(log.play(`guess ${nextKey(log.setup, log.view)}`).ok).toBe(true);
  expect([log.status, easeOf(log.view)]).toEqual(['won', 'easy']);
});

test('no number of misses loses a gentle game, but they make it a hard one', () => {
  const log = deal('fox', 'en');
  for (const letter of 'abcdeghijklmnfox') log.play(`guess ${letter}`);
  expect([log.status, easeOf(log.view)]).toEqual(['won', 'hard']);
});

test('the first level has short single words, and never the same twice running', () => {
  const short = Array.from('abcdefghijklmnopq', (letter) => `${letter}at`);
  const words = [...short, 'a b', 'elephant'].map((word) => ({ word }));
  for (let seed = 0; seed < 100; seed++) {
    expect(short.slice(1)).toContain(chooseWord(words, 0, randomFor(seed), 'aat').word);
  }
});
