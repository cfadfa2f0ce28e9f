import * as v from 'valibot';
import type { Score } from '../../engine/score.ts';
import { addDays, type Day } from '../../platform/dates.ts';
import type { Room } from '../../relay/room.ts';
import type { SlotRecord } from '../../data/slots.ts';
import { readResult } from '../../data/results.ts';
import { dailySlot } from '../../play/daily/dailies.ts';

const DAYS_IN_WEEK = 7;

export interface DailyResult extends Score {
  readonly day: Day;
  readonly game: string;
}

/** The entry `dailies/PLAYER`: the week's finished puzzles. It tells no times. */
export const dailiesSchema = v.array(
  v.pipe(
    v.object({
      day: v.string(),
      game: v.string(),
      won: v.boolean(),
      helped: v.boolean(),
      measure: v.pipe(v.number(), v.finite()),
      best: v.picklist(['lowest-win', 'highest']),
    }),
    v.transform(({ won, ...rest }): DailyResult => ({
      ...rest,
      outcome: won ? 'won' : 'lost',
      millis: 0,
    })),
  ),
);

/** The last seven days, today last. */
export function weekTo(today: Day): Day[] {
  return Array.from({ length: DAYS_IN_WEEK }, (_, index) =>
    addDays(today, index + 1 - DAYS_IN_WEEK),
  );
}

/** One person's results from all their devices. A repeated puzzle is taken from the earlier list. */
export function oncePerPuzzle(lists: readonly DailyResult[][]): DailyResult[] {
  const all = lists.flat();
  return all.filter(
    (one) => one === all.find(({ day, game }) => day === one.day && game === one.game),
  );
}

export async function publishDailies(
  room: Room,
  player: string,
  slots: readonly SlotRecord[],
  today: Day,
): Promise<void> {
  const finished: v.InferInput<typeof dailiesSchema> = [];
  for (const day of weekTo(today)) {
    for (const { id, game } of slots.filter(
      ({ slot, ended }) => ended && slot === dailySlot(day),
    )) {
      const result = await readResult(id);
      if (!result) continue;
      const { outcome, helped, measure, best } = result;
      finished.push({ day, game, won: outcome === 'won', helped, measure, best });
    }
  }
  room.put(`dailies/${player}`, finished);
}
