import { expect, test } from 'vitest';
import { streakOf } from './streak.ts';

const days = (...dates) => new Set(dates.map((date) => `2027-03-${date}`));

test('a streak survives one day’s rest, but not two', () => {
  expect(streakOf(days(10, 11, 13), '2027-03-13')).toBe(3);
  expect(streakOf(days(10, 11), '2027-03-13')).toBe(2);
  expect(streakOf(days(10, 11), '2027-03-14')).toBe(0);
  expect(streakOf(days(10, 11, 14), '2027-03-14')).toBe(1);
});

test('a streak survives crossing the date line, either way', () => {
  expect(streakOf(days(10, 11, 12), '2027-03-11')).toBe(3);
  expect(streakOf(days(10, 11, 13), '2027-03-13')).toBe(3);
});
