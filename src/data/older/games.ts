// Formats 1 and 2 kept games, their moves, slots and results in stores of their own.
import * as v from 'valibot';
import { fingerprint } from '../../engine/hash.ts';
import { recordOf } from '../declarations.ts';
import { piecesOf, type StoredGame } from '../games.ts';
import { checked } from '../reads.ts';
import type { StoredRecord } from '../stored-record.ts';
import type { Entry } from './entry.ts';

export const GAME_STORES = ['slots', 'games', 'moves', 'results', 'tallies'];

const gameSchema = v.pipe(
  v.looseObject({ id: v.string(), length: v.number(), moves: v.array(v.string()) }),
  v.check(({ moves, length }) => moves.length === length),
);

const resultSchema = v.looseObject({ id: v.string(), outcome: v.string(), endedAt: v.number() });

const slotSchema = v.object({
  ...{ id: v.string(), slot: v.string(), format: v.optional(v.number()) },
  ...{ once: v.optional(v.boolean()), ended: v.optional(v.boolean()) },
});

/** A game that had gone two ways was kept as `ID` and `ID~BRANCH`. */
function trunkOf(id: string): string {
  return id.split('~')[0] ?? id;
}

/** Two devices may hold one branch under different ids, so each is named by its moves. */
export function gamesIn(entries: readonly Entry[]): StoredRecord[] {
  function byId<Schema extends v.GenericSchema<unknown, { id: string }>>(
    name: string,
    schema: Schema,
    read = (record: unknown): unknown => record,
  ): Map<string, v.InferOutput<Schema>> {
    const all = entries.flatMap(([store, , record]) =>
      store === name ? (checked(store, schema, read(record)) ?? []) : [],
    );
    return new Map(all.map((one) => [one.id, one]));
  }
  const logs = new Map<unknown, unknown[]>();
  for (const [store, key, chunk] of entries) {
    const [id] = store === 'moves' ? (key as string[]) : [];
    if (id !== undefined && !logs.get(id)?.push(chunk)) logs.set(id, [chunk]);
  }
  const [slots, results] = [byId('slots', slotSchema), byId('results', resultSchema)];
  const games = byId('games', gameSchema, (head) => {
    return { ...(head as object), moves: logs.get((head as StoredGame | null)?.id)?.flat() ?? [] };
  });
  const branchOf = (id: string): string => fingerprint(games.get(id)?.moves ?? id);

  function recordsOf(game: v.InferOutput<typeof gameSchema>): StoredRecord[] {
    const [held, result] = [slots.get(game.id), results.get(game.id)];
    // A spare's name was `SLOT/spare/ID`. Format 1 had no `once`, but a slash in such a slot's name.
    const slot = held?.slot.split('/spare/')[0];
    const wasOnce = held?.format === 1 ? slot?.includes('/') : held?.once;
    // Format 2 said so of a run's slot too, which holds one deal after another.
    const once = wasOnce && !/^(set|homework)\//.test(slot ?? '');
    const hasEnded = held ? held.ended : result?.outcome !== 'left';
    const place = {
      branch: branchOf(game.id),
      slot,
      once,
      endedAt: hasEnded ? (result?.endedAt ?? 0) : undefined,
    };
    const [head, ...chunks] = piecesOf(
      { ...game, id: trunkOf(game.id) } as unknown as StoredGame,
      place,
    );
    // The copy that knows its slot wins, and any edit or deletion made since wins over both.
    const at = held ? 2 : 1;
    return [...chunks.map((chunk) => recordOf('moves', chunk, at)), recordOf('games', head, at)];
  }

  return [
    ...[...games.values()].flatMap(recordsOf),
    ...[...results].map(([id, result]) =>
      recordOf('results', { ...result, id: trunkOf(id), branch: branchOf(id) }, 1),
    ),
  ];
}
