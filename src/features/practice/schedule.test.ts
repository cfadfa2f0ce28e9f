import { expect, test } from 'vitest';
import { byItem } from '../../play/runs/marks.ts';
import { isToAsk, unsolved } from './schedule.ts';

const review = (id, endedAt, ...steps) => ({
  id,
  endedAt,
  puzzles: steps.map((step) => ({ step })),
});
const REVIEWS = [review('old', 1, 4, 9), review('new', 2, 7)];
const answer = (item, round, outcome, day) => ({ item, round, outcome, tries: [], day });
const dueOn = (today, ...answers) =>
  unsolved(REVIEWS, byItem(answers))
    .filter((exercise) => isToAsk(exercise, today))
    .map(({ id }) => id);
const missed = answer('old/9', 0, 'missed', '2027-01-05');

test('the latest game’s puzzles come first, and a solved one does not come again', () => {
  expect(dueOn('2027-01-05')).toEqual(['new/7', 'old/4', 'old/9']);
  expect(dueOn('2027-01-05', answer('old/4', 0, 'right', '2027-01-04'))).toEqual([
    'new/7',
    'old/9',
  ]);
});

test('a missed puzzle waits for its day, and then comes before the others', () => {
  expect(dueOn('2027-01-05', missed)).toEqual(['new/7', 'old/4']);
  expect(dueOn('2027-01-08', missed)).toEqual(['old/9', 'new/7', 'old/4']);
});

test('a puzzle that is redone just after it was shown still comes back, until it is solved on another day', () => {
  const redone = answer('old/9', 1, 'right', '2027-01-05');
  expect(dueOn('2027-01-06', missed, redone)).toContain('old/9');
  const solved = answer('old/9', 2, 'right', '2027-01-06');
  expect(dueOn('2027-01-07', missed, redone, solved)).not.toContain('old/9');
});
