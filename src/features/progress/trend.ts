import { weekAt, WEEKS_KEPT, type Week } from '../../data/weeks.ts';

/** The first weeks stand at the end of a short axis, with room to their left. */
const FEWEST_WEEKS = 4;

export interface Trend {
  readonly firstWeek: number;
  /** Each week's average, or `undefined` for a week with no such game. */
  readonly alone: readonly (number | undefined)[];
  readonly helped: readonly (number | undefined)[];
}

/** `undefined` until two weeks have games, since one dot is no trend. */
export function trendOf(kept: readonly Week[]): Trend | undefined {
  // A game with a wrong date must not stretch the chart, or push the real weeks out of it.
  const latest = kept.findLast(({ week }) => week <= weekAt(Date.now())) ?? kept.at(-1);
  const weeks = kept.filter(({ week }) => Math.abs(week - (latest?.week ?? 0)) < WEEKS_KEPT);
  const [first, last] = [weeks[0], weeks.at(-1)];
  if (!first || !last || first.week === last.week) return undefined;
  const firstWeek = Math.min(first.week, last.week - FEWEST_WEEKS + 1);
  const averages = (helped: boolean): (number | undefined)[] =>
    Array.from({ length: last.week - firstWeek + 1 }, (_, index) => {
      const found = weeks.find((one) => one.week === firstWeek + index && one.helped === helped);
      return found && found.sum / found.games;
    });
  return { firstWeek, alone: averages(false), helped: averages(true) };
}
