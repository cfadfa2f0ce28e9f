import { keysUnder } from './database.ts';
import { MOVES_PER_CHUNK, type GameHead } from './games.ts';
import { checked, stamped } from './records.ts';
import { tallySchema, withResult, type GameResult } from './results.ts';
import type { Writing } from './transaction.ts';

/** Stores a game, rewriting its log from move `from` on. */
export async function putGame(
  writing: Writing,
  { head, moves }: { readonly head: GameHead; readonly moves: readonly string[] },
  from: number,
): Promise<void> {
  const first = Math.floor(from / MOVES_PER_CHUNK);
  // Copied before the first wait, since the player may move again during it.
  const chunks: string[][] = [];
  for (let start = first * MOVES_PER_CHUNK; start < moves.length; start += MOVES_PER_CHUNK) {
    chunks.push(moves.slice(start, start + MOVES_PER_CHUNK));
  }
  const store = writing.objectStore('moves');
  const steps = [
    () => writing.objectStore('games').put(stamped(head)),
    () => store.delete(IDBKeyRange.bound([head.id, first], [head.id, Infinity])),
    ...chunks.map((chunk, index) => () => store.put(chunk, [head.id, first + index])),
  ];
  // A request can throw as it is made. Made this way, it leaves no earlier one unheeded.
  await Promise.all(steps.map(async (step) => step()));
}

export async function deleteGame(writing: Writing, id: string): Promise<void> {
  await writing.objectStore('games').delete(id);
  await writing.objectStore('moves').delete(keysUnder(id));
}

export async function isCounted(writing: Writing, id: string): Promise<boolean> {
  return (await writing.objectStore('results').getKey(id)) !== undefined;
}

/** Stores a result and adds it to the totals, unless its game already has one. */
export async function countOnce(writing: Writing, result: GameResult): Promise<void> {
  if (await isCounted(writing, result.id)) return;
  const tallies = writing.objectStore('tallies');
  const stored = await tallies.get([result.player, result.game, result.variant]);
  await writing.objectStore('results').put(stamped(result));
  await tallies.put(stamped(withResult(checked('tallies', tallySchema, stored), result)));
}
