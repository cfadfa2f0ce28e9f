import * as v from 'valibot';
import type { Score } from '../../engine/score.ts';
import { addDays, type Day } from '../../platform/dates.ts';
import type { Room } from '../../relay/room.ts';
import type { SlotRecord } from '../../data/slots.ts';
import { readResultOf } from '../../data/results.ts';
import { dailySlot } from '../../play/daily/dailies.ts';

const DAYS_IN_WEEK = 7;

export interface DailyResult extends Score {
  readonly day: Day;
  readonly game: string;
  /** Of a puzzle made of words. Format 2 did not tell it. */
  readonly language?: string | undefined;
}

/** The entry `dailies/PLAYER`: the finished puzzles of a player's last seven days. It tells no times. */
export const dailiesSchema = v.array(
  v.pipe(
    v.object({
      day: v.pipe(v.string(), v.isoDate()),
      game: v.string(),
      language: v.optional(v.pipe(v.string(), v.maxLength(40))),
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

/** Each language has a word of its own for the day. */
export function isSamePuzzle(one: DailyResult, other: DailyResult): boolean {
  return one.day === other.day && one.game === other.game && one.language === other.language;
}

/** The latest first: this week, and if it has nothing of the others', their own last days too. */
export function daysToShow(today: Day, others: readonly DailyResult[]): Day[] {
  const [week, theirs] = [weekTo(today), [...new Set(others.map(({ day }) => day))].sort()];
  const more = theirs.some((day) => week.includes(day)) ? [] : theirs.slice(-DAYS_IN_WEEK);
  return [...week, ...more].sort().reverse();
}

/**
 * The last days played, so that a wrong date wipes nothing, and the last up to today, so that days
 * played under a wrong date crowd out nothing.
 */
function slotsToPublish(slots: readonly SlotRecord[], today: Day): SlotRecord[] {
  const ended = slots.filter(({ slot, ended }) => ended && slot.startsWith(dailySlot('')));
  const names = [...new Set(ended.map(({ slot }) => slot))].sort();
  const past = names.filter((name) => name <= dailySlot(today));
  const chosen = [...past.slice(-DAYS_IN_WEEK), ...names.slice(-DAYS_IN_WEEK)];
  return ended.filter(({ slot }) => chosen.includes(slot));
}

async function publishedOf(slot: SlotRecord): Promise<v.InferInput<typeof dailiesSchema>> {
  const result = await readResultOf(slot.player, slot.id);
  if (!result) return [];
  const { game, outcome, helped, measure, best, details } = result;
  const day = slot.slot.slice(dailySlot('').length);
  const language = typeof details?.language === 'string' ? { language: details.language } : {};
  return [{ day, game, won: outcome === 'won', helped, measure, best, ...language }];
}

/** By room and entry. A call that is overtaken while it reads writes nothing. */
const latestCalls = new Map<string, unknown>();

/** Publishes the results in any one player's slots. `player` is their id at joining. */
export async function publishDailies(
  room: Room,
  player: string,
  slots: readonly SlotRecord[],
  today: Day,
): Promise<void> {
  const [name, reading] = [`dailies/${player}`, slotsToPublish(slots, today).map(publishedOf)];
  latestCalls.set(room.code + name, reading);
  const finished = (await Promise.all(reading)).flat();
  if (latestCalls.get(room.code + name) === reading) room.put(name, finished);
}
