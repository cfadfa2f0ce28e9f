import { dayAt, type Day } from '../../platform/dates.ts';
import type { GameResult } from '../../data/results.ts';

/** What a gentle player did at one game, or other activity, on one day. */
export interface Activity {
  readonly activity: string;
  readonly finished: number;
  readonly millis: number;
}

interface Stretch {
  readonly day: Day;
  readonly activity: string;
  readonly millis: number;
}

export function totalMillis(parts: readonly { readonly millis: number }[]): number {
  return parts.reduce((sum, { millis }) => sum + millis, 0);
}

/**
 * The latest `count` days, each with its longest activity first. Where no stretch was kept, as for
 * a guest's seat or a game from an earlier release, the finished games give the time.
 */
export function activityByDay(
  results: readonly Pick<GameResult, 'game' | 'endedAt' | 'millis'>[],
  stretches: readonly Stretch[],
  count: number,
): [Day, Activity[]][] {
  const games = results.map(({ game, endedAt, millis }): Stretch => {
    return { day: dayAt(new Date(endedAt)), activity: game, millis };
  });
  const all = [...games, ...stretches];
  function activityOn(day: Day, activity: string): Activity {
    const matches = (one: Stretch): boolean => one.day === day && one.activity === activity;
    const finished = games.filter(matches);
    const millis = totalMillis(stretches.filter(matches)) || totalMillis(finished);
    return { activity, finished: finished.length, millis };
  }
  const days = [...new Set(all.map(({ day }) => day))].sort().reverse().slice(0, count);
  return days.map((day) => {
    const names = new Set(all.filter((one) => one.day === day).map(({ activity }) => activity));
    const activities = [...names].map((name) => activityOn(day, name));
    return [day, activities.sort((a, b) => b.millis - a.millis)];
  });
}
