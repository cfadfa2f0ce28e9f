import { addDays, type Day } from '../../platform/dates.ts';

/**
 * How many days in the current run have a finished puzzle. One day's rest does not end a run, and
 * today is not missed until it is over. Tomorrow counts, for someone who has just flown west.
 */
export function streakOf(done: ReadonlySet<Day>, today: Day): number {
  let streak = [addDays(today, 1), today].filter((day) => done.has(day)).length;
  let missed = 0;
  for (let day = addDays(today, -1); missed < 2; day = addDays(day, -1)) {
    missed = done.has(day) ? 0 : missed + 1;
    if (missed === 0) streak++;
  }
  return streak;
}
