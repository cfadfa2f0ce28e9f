// What a restore has to ask: who is who, and what to do with things that one side has deleted.
import { named, type Named } from '../bin.ts';
import { keysUnder } from '../database.ts';
import { declarations, isWithin } from '../declarations.ts';
import { idsAfter, joinedRecord, type IdOf } from '../joins.ts';
import {
  joinRecords,
  peopleAmong,
  playerRecords,
  players,
  sameName,
  type Player,
} from '../players.ts';
import { read } from '../reads.ts';
import { readRows } from '../rows.ts';
import { isBinned, isLive, mergeRecords } from '../stored-record.ts';
import type { RecordKey, StoredRecord } from '../stored-record.ts';

/** What becomes of one of a backup's players. */
export interface Match {
  readonly arriving: Player;
  /** The player here whom they join. `undefined` adds them. */
  readonly joins: Player | undefined;
  /**
   * `same`: the two are known to be one person. `vacancy`: nobody has played here yet, so they take
   * the first place and what was set in it, such as a language. Only a `choice` can be changed.
   */
  readonly basis: 'same' | 'vacancy' | 'choice';
}

/** A player, or a whole thing of theirs, that is deleted here or in the backup, but not in both. */
export interface Contested extends Named {
  /** What becomes of it unless it is kept: `absent` means that it is this device that deleted it. */
  readonly otherwise: 'absent' | 'binned' | 'destroyed';
}

export interface Proposal {
  readonly matches: readonly Match[];
  /** The players who can be joined. */
  readonly here: readonly Player[];
  readonly contested: readonly Contested[];
}

/** This device's only player, if they have no name and nothing but settings. */
async function vacantPlayer(): Promise<Player | undefined> {
  const [only, second] = players.peek();
  if (!only || second || only.name) return undefined;
  const kinds = [...declarations.values()].filter(({ preloaded, local }) => !preloaded && !local);
  const counts = await read(
    (db) => Promise.all(kinds.map(({ store }) => db.count('rows', keysUnder(store, only.id)))),
    [1],
  );
  return counts.some(Boolean) ? undefined : only;
}

/** Two devices' first players, both without a name, are likely to be one person. */
function areNamesakes(one: Player, other: Player, areFirst: boolean): boolean {
  return one.name || other.name ? sameName(one.name, other.name) : areFirst;
}

function matchesOf(arrivals: readonly Player[], here: readonly Player[], idOf: IdOf): Match[] {
  const known = arrivals.map(({ id }) => here.find((one) => idOf(one.id) === id));
  const taken = new Set(known);
  return arrivals.map((arriving, index): Match => {
    if (known[index]) return { arriving, joins: known[index], basis: 'same' };
    const joins = here.find(
      (one, place) => !taken.has(one) && areNamesakes(one, arriving, index + place === 0),
    );
    taken.add(joins);
    return { arriving, joins, basis: 'choice' };
  });
}

async function contestedIn(arriving: readonly StoredRecord[], idOf: IdOf): Promise<Contested[]> {
  const kinds = [...declarations.values()].filter(
    ({ binName, belongsTo }) => binName && !belongsTo,
  );
  const found: Contested[] = [];
  for (const { store, merge } of kinds) {
    const here = await readRows((rows) => rows.under([store]), []);
    const copies = [...here, ...arriving.filter(({ key }) => key[0] === store)].map((one) =>
      joinedRecord(one, idOf),
    );
    for (const alive of copies.filter(isLive)) {
      const same = copies.filter(({ key }) => String(key) === String(alive.key));
      const merged = same.reduce((one, other) => mergeRecords(one, other, merge));
      const isHere = copies.indexOf(alive) < here.length;
      const loss = isBinned(merged) ? 'binned' : 'destroyed';
      if (!isLive(merged)) found.push({ ...named(alive), otherwise: isHere ? loss : 'absent' });
    }
  }
  const joined = ([store, player, ...parts]: RecordKey): RecordKey => [
    store,
    idOf(player),
    ...parts,
  ];
  // The players come first. Each stands for all that is theirs, and for those joined into them.
  return found.filter(
    ({ key }, index) =>
      !found.slice(0, index).some((other) => isWithin(joined(key), joined(other.key))),
  );
}

/** Who joins whom unless that is changed: the same person, or else one with the same name. */
export async function propose(records: readonly StoredRecord[]): Promise<Proposal> {
  const joins = [
    ...(await joinRecords.stored()),
    ...records.filter(({ key }) => key[0] === 'joins'),
  ];
  const idOf = idsAfter(joins);
  const arrivals = peopleAmong(playerRecords.valuesOf(records), idOf);
  const [vacant, contested] = await Promise.all([vacantPlayer(), contestedIn(records, idOf)]);
  const here = players.peek();
  if (!vacant || arrivals.some(({ id }) => id === idOf(vacant.id))) {
    return { matches: matchesOf(arrivals, here, idOf), here, contested };
  }
  const matches = arrivals.map((arriving, index): Match => {
    return { arriving, joins: index === 0 ? vacant : undefined, basis: 'vacancy' };
  });
  return { matches, here: [], contested };
}
