import type { Day } from './dates.ts';

/** The name of the slot that holds a day's puzzle, in every game. */
export function dailySlot(day: Day): string {
  return `daily/${day}`;
}
