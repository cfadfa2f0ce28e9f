// Two players who turn out to be one person are joined. A join is never taken back, so devices that
// know the same joins agree on who is who.
import { kindOf } from './declarations.ts';
import type { RecordKey, StoredRecord } from './stored-record.ts';

/** Gives the id that a player goes by now. */
export type IdOf = (player: string) => string;

/** A join's key is `['joins', LEAVING, STAYING]`. */
export function idsAfter(joins: readonly Pick<StoredRecord, 'key'>[]): IdOf {
  const groups = new Map<string, string[]>();
  for (const { key } of joins) {
    const pair = [key[1], String(key[2])];
    const group = [...new Set(pair.flatMap((id) => groups.get(id) ?? id))].sort();
    for (const id of group) groups.set(id, group);
  }
  const left = new Set(joins.map(({ key }) => key[1]));
  // Two devices may each have joined one player into the other.
  return (player) => {
    const group = groups.get(player) ?? [];
    return group.find((id) => !left.has(id)) ?? group[0] ?? player;
  };
}

/** A player's own record stays under its id, so that deleting one of them never takes the other. */
export function joinedKey(key: RecordKey, idOf: IdOf): RecordKey {
  const [store, player, ...parts] = key;
  return store === 'players' || store === 'joins' ? key : [store, idOf(player), ...parts];
}

/** A record under the id that its owner goes by now. */
export function joinedRecord(record: StoredRecord, idOf: IdOf): StoredRecord {
  const key = joinedKey(record.key, idOf);
  if (key[1] === record.key[1]) return record;
  const owner = { [String(kindOf(key).key[0])]: key[1] };
  const edits = record.edits.map(({ at, value }) => ({ at, value: { ...value, ...owner } }));
  return { ...record, key, edits };
}
