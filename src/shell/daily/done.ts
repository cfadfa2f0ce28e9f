import { keysUnder } from '../../platform/storage/database.ts';
import { slotSchema } from '../../platform/storage/games.ts';
import { readAll } from '../../platform/storage/records.ts';
import type { Day } from './dates.ts';
import { dailySlot } from './slot.ts';

/** The games whose daily puzzle this player has finished, by day. */
export async function readDone(player: string): Promise<Map<Day, string[]>> {
  const prefix = dailySlot('');
  const done = new Map<Day, string[]>();
  for (const { slot, game, ended } of await readAll('slots', slotSchema, () => keysUnder(player))) {
    if (!ended || !slot.startsWith(prefix)) continue;
    const day = slot.slice(prefix.length);
    done.set(day, [...(done.get(day) ?? []), game]);
  }
  return done;
}
