import fc from 'fast-check';
import { expect, test } from 'vitest';
import { weekdayOf } from './day.ts';

test('weekdays agree with the calendar', () => {
  const dates = fc.date({ min: new Date('1900'), max: new Date('2400'), noInvalidDate: true });
  fc.assert(
    fc.property(
      dates,
      (date) => void expect(weekdayOf(date.toISOString().slice(0, 10))).toBe(date.getUTCDay()),
    ),
  );
});
