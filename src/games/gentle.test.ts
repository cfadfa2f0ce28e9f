import { expect, test } from 'vitest';
import { levelAt, stepped } from './gentle.ts';

const levelAfter = (...games) => levelAt(games.reduce(stepped, 0));

test('two easy games step up, and one hard game steps down', () => {
  expect(levelAfter('easy', 'right')).toBe(0);
  expect(levelAfter('easy', 'right', 'easy')).toBe(1);
  expect(levelAfter('easy', 'easy', 'hard')).toBe(0);
});

test('the level stays within its range', () => {
  expect(levelAfter('hard', 'hard', 'easy', 'easy')).toBe(1);
  expect(levelAfter(...Array(20).fill('easy'), 'hard')).toBe(3);
});
