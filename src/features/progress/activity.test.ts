import { expect, test } from 'vitest';
import { activityByDay } from './activity.ts';

const finished = (game, day, millis) => ({ game, endedAt: Date.parse(`${day}T12:00`), millis });

test('a game that was not finished has its time, and a finished one is not timed twice', () => {
  const day = '2027-01-05';
  const stretches = [
    { day, activity: 'pairs', millis: 100 },
    { day, activity: 'klotski', millis: 700 },
    { day, activity: 'pairs', millis: 200 },
  ];
  expect(activityByDay([finished('pairs', day, 250)], stretches, 14)).toEqual([
    [
      day,
      [
        { activity: 'klotski', finished: 0, millis: 700 },
        { activity: 'pairs', finished: 1, millis: 300 },
      ],
    ],
  ]);
});

test('the latest days come first, and a day with no stretch is timed by its games', () => {
  const results = [
    finished('pairs', '2027-01-01', 5),
    finished('pairs', '2027-01-03', 10),
    finished('pairs', '2027-01-03', 20),
  ];
  const look = { day: '2027-01-04', activity: 'look', millis: 40 };
  expect(activityByDay(results, [look], 2)).toEqual([
    ['2027-01-04', [{ activity: 'look', finished: 0, millis: 40 }]],
    ['2027-01-03', [{ activity: 'pairs', finished: 2, millis: 30 }]],
  ]);
});
