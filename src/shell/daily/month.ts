import { weekdayOf } from '../../engine/day.ts';
import { addDays, type Day } from './dates.ts';

/** The first day of the month that is `count` months from this day's. */
export function addMonths(day: Day, count: number): Day {
  const first = new Date(`${day.slice(0, 7)}-01`);
  first.setUTCMonth(first.getUTCMonth() + count);
  return first.toISOString().slice(0, 10);
}

/** The whole weeks that a day's month touches. `firstWeekday` is 1 for Monday, 7 for Sunday. */
export function weeksAround(day: Day, firstWeekday: number): Day[][] {
  const first = addMonths(day, 0);
  const weeks: Day[][] = [];
  let start = addDays(first, -((weekdayOf(first) - firstWeekday + 7) % 7));
  for (; start < addMonths(day, 1); start = addDays(start, 7)) {
    weeks.push(Array.from({ length: 7 }, (_, offset) => addDays(start, offset)));
  }
  return weeks;
}
