import { expect, test } from 'vitest';
import { levelAt, reachedAfter, WARM_UP } from './gentle.ts';

const levelAfter = (...games) => levelAt(games.reduce((at, ease) => reachedAfter(at, ease), 0));

test('two easy games step up, and one hard game steps down', () => {
  expect(levelAfter('easy', 'right')).toBe(0);
  expect(levelAfter('easy', 'right', 'easy')).toBe(1);
  expect(levelAfter('easy', 'easy', 'hard')).toBe(0);
});

test('the level stays within its range', () => {
  expect(levelAfter('hard', 'hard', 'easy', 'easy')).toBe(1);
  expect(levelAfter(...Array(20).fill('easy'), 'hard')).toBe(3);
});

test('where there is a warm-up, a hard first level leads down to it, and two easy games back', () => {
  const after = (...games) => games.reduce((at, ease) => reachedAfter(at, ease, WARM_UP), 0);
  expect([after('hard'), after('hard', 'hard'), after('hard', 'easy', 'easy')]).toEqual([
    -1, -1, 0,
  ]);
});
