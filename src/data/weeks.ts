import * as v from 'valibot';
import { DAY_MILLIS } from '../engine/day.ts';
import type { Summary } from '../engine/rules.ts';
import { addDays, dayAt, type Day } from '../platform/dates.ts';

/** The start of week 0. */
const FIRST_MONDAY = '1969-12-29';
export const WEEKS_KEPT = 26;

export const weekSchema = v.object({
  week: v.number(),
  helped: v.boolean(),
  games: v.number(),
  /** The sum of those games' measures, over par where there is one. */
  sum: v.number(),
});

/** One week's games of a variant, either with help or without. */
export type Week = v.InferOutput<typeof weekSchema>;

/** Weeks are numbered from 1970, and start on Monday by the device's calendar. */
export function weekAt(millis: number): number {
  return Math.floor(
    (Date.parse(dayAt(new Date(millis))) - Date.parse(FIRST_MONDAY)) / DAY_MILLIS / 7,
  );
}

export function mondayOf(week: number): Day {
  return addDays(FIRST_MONDAY, week * 7);
}

/** Adds a game to its week, and lets the oldest weeks go. Results may come in any order. */
export function weeksWith(
  weeks: readonly Week[],
  result: Summary & { outcome: string; helped: boolean; endedAt: number },
): Week[] {
  // Few mistakes in a game that was given up would pass for a good result.
  if (result.outcome === 'left' && result.best === 'lowest-win') return [...weeks];
  const { helped } = result;
  const week = weekAt(result.endedAt);
  const held = weeks.find((other) => other.week === week && other.helped === helped);
  const sum = (held?.sum ?? 0) + Math.max(0, result.measure - (result.par ?? 0));
  const all = weeks
    .filter((other) => other !== held)
    .concat({ week, helped, games: (held?.games ?? 0) + 1, sum })
    .sort((one, other) => one.week - other.week || Number(one.helped) - Number(other.helped));
  // Counted, not dated, so that one game with a wrong date cannot push out the rest.
  const kept = [...new Set(all.map((other) => other.week))].slice(-WEEKS_KEPT);
  return all.filter((other) => kept.includes(other.week));
}
