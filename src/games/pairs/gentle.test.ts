import { expect, test } from 'vitest';
import { Playthrough } from '../../engine/playthrough.ts';
import { easeOf } from './gentle.ts';
import { rules } from './rules.ts';

test.each([
  [2, 0, 'easy'],
  [2, 1, 'right'],
  [2, 4, 'hard'],
  [6, 2, 'easy'],
  [6, 9, 'right'],
  [6, 10, 'hard'],
])('%i pairs with %i mistakes is %s', (pairs, mistakes, ease) => {
  expect(easeOf({ cards: Array(pairs * 2).fill(null), mistakes })).toBe(ease);
});

test('a gentle game is counted apart, and earns no stars', () => {
  const game = new Playthrough(rules, { cards: ['a', 'a', 'b', 'b'], gentle: true });
  for (const move of ['pick 0', 'pick 1', 'continue', 'pick 2', 'pick 3', 'continue'])
    game.play(move);
  expect(game.status).toBe('won');
  expect(game.summary.variant).toBe('2-gentle');
  expect(game.summary.stars).toBeUndefined();
});
