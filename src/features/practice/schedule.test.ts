import { expect, test } from 'vitest';
import { isDue, unsolved } from './schedule.ts';

const review = (id, endedAt, ...steps) => ({
  id,
  endedAt,
  puzzles: steps.map((step) => ({ step })),
});
const REVIEWS = [review('old', 1, 4, 9), review('new', 2, 7)];
const dueOn = (today, answers) =>
  unsolved(REVIEWS, answers)
    .filter((exercise) => isDue(exercise, today))
    .map(({ id }) => id);

test('the latest game’s puzzles come first, and a solved one does not come again', () => {
  expect(dueOn('2027-01-05', [])).toEqual(['new/7', 'old/4', 'old/9']);
  expect(dueOn('2027-01-05', [{ puzzle: 'old/4' }])).toEqual(['new/7', 'old/9']);
});

test('a missed puzzle waits for its day, and then comes before the others', () => {
  const missed = [{ puzzle: 'old/9', dueOn: '2027-01-06' }];
  expect(dueOn('2027-01-05', missed)).toEqual(['new/7', 'old/4']);
  expect(dueOn('2027-01-08', missed)).toEqual(['old/9', 'new/7', 'old/4']);
});
