import * as v from 'valibot';
import type { Summary } from '../../engine/rules.ts';
import { read } from '../../platform/storage/records.ts';

/** Habits are read from this many of a player's latest games, however many are stored. */
const LATEST = 500;

const resultSchema = v.object({
  id: v.string(),
  game: v.string(),
  variant: v.string(),
  measure: v.number(),
  best: v.picklist(['lowest-win', 'highest']),
  details: v.optional(v.record(v.string(), v.union([v.string(), v.number()])), {}),
});

export async function hasResult(id: string): Promise<boolean> {
  return (await read((db) => db.count('results', id), 0)) > 0;
}

/** A player's latest results in one game, but for the one with this id. */
export function otherResults(player: string, game: string, id: string): Promise<Summary[]> {
  return read(async (db) => {
    const range = IDBKeyRange.bound([player, -Infinity], [player, Infinity]);
    let cursor = await db.transaction('results').store.index('time').openCursor(range, 'prev');
    const results: Summary[] = [];
    for (let count = 0; cursor && count < LATEST; count++, cursor = await cursor.continue()) {
      const { success, output } = v.safeParse(resultSchema, cursor.value);
      if (success && output.game === game && output.id !== id) results.push(output);
    }
    return results;
  }, []);
}
