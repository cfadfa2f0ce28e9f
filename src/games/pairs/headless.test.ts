import { expect, test } from 'vitest';
import { headless } from './headless.ts';

test('a word is drawn as wide whether or not its accents are stored apart', () => {
  const draw = (word) =>
    headless.draw({ cards: [word, null, word, null], turns: 1, mistakes: 0, players: [] });
  expect(draw('été'.normalize('NFD')).split('\n')[0]).toBe('été  [1]');
});
