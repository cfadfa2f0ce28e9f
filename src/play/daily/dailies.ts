import { signal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import { dayAt, type Day } from '../../platform/dates.ts';
import { slotRecords, type SlotRecord } from '../../data/slots.ts';
import { player } from '../../data/players.ts';
import { pageVisible } from '../../platform/visibility.ts';
import { useRecords } from '../../ui/loading.tsx';
import { streakOf } from './streak.ts';

const DAILY = 'daily/';
/** A timer set for midnight runs late if the device sleeps, so the date is looked at this often. */
const LOOK_MILLIS = 20_000;

/** The device's date. It turns at midnight. */
export const today = signal(dayAt());

function lookAtDate(): void {
  today.value = dayAt();
}

setInterval(lookAtDate, LOOK_MILLIS);
pageVisible.subscribe(lookAtDate);
addEventListener('hashchange', lookAtDate);

/** The slot that holds a day's puzzle, in every game. */
export function dailySlot(day: Day): string {
  return DAILY + day;
}

export interface Dailies {
  /** All of the player's slots. `undefined` until they have been read. */
  readonly slots: readonly SlotRecord[] | undefined;
  /** By day: the games whose puzzle is finished. */
  readonly done: ReadonlyMap<Day, readonly string[]>;
  readonly streak: number;
}

function doneIn(slots: readonly SlotRecord[]): Map<Day, string[]> {
  const done = new Map<Day, string[]>();
  for (const { slot, game, ended } of slots) {
    if (!ended || !slot.startsWith(DAILY)) continue;
    const day = slot.slice(DAILY.length);
    done.set(day, [...(done.get(day) ?? []), game]);
  }
  return done;
}

/** The current player's daily puzzles. */
export function useDailies(): Dailies {
  const slots = useRecords([slotRecords], () => slotRecords.all(player.value.id), [
    player.value.id,
  ]);
  return useMemo(() => {
    const done = doneIn(slots ?? []);
    return { slots, done, streak: streakOf(new Set(done.keys()), today.value) };
  }, [slots, today.value]);
}
