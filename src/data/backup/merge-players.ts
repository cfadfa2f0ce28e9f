// Who is who between a backup and this device, and joining or deleting a player.
import { newId } from '../../platform/chance.ts';
import {
  atomically,
  keysUnder,
  storesOf,
  type Entry,
  type StoreName,
  type Writing,
} from '../database.ts';
import {
  checkedRecord,
  kindOf,
  ownerOf,
  recordOf,
  writeRecord,
  type Fields,
} from '../declarations.ts';
import { announceChanges, now } from '../live-records.ts';
import { FIRST_PLAYER, players, reloadPlayers, sameName, type Player } from '../players.ts';
import { read } from '../reads.ts';
import { changedAt, valueOf, type RecordKey, type StoredRecord } from '../stored-record.ts';
import { attempt } from '../writes.ts';
import { mergeGames } from './merge-games.ts';
import { readGames } from './take.ts';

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

/** Every device calls its first player `first`. This is the id that they travel under. */
function travellingId({ id, createdAt }: Player): string {
  return id === FIRST_PLAYER.id ? `${id}-${createdAt}` : id;
}

/** A first player who was never stored could be anyone, so has no id to be known by. */
function idsOf(player: Player): string[] {
  const anyone = travellingId(FIRST_PLAYER);
  return [travellingId(player), ...(player.aliases ?? [])].filter((id) => id !== anyone);
}

function areNamesakes(one: Player, other: Player): boolean {
  if (one.name || other.name) return sameName(one.name, other.name);
  return [one, other].every(({ id }) => id.startsWith(FIRST_PLAYER.id));
}

/** This device's only player, if they have no name and have played nothing. */
async function vacantPlayer(): Promise<Player | undefined> {
  const [only, second] = players.peek();
  if (!only || second || only.name) return undefined;
  const slots = await read((db) => db.count('slots', keysUnder(only.id)), 1);
  return slots > 0 ? undefined : { ...FIRST_PLAYER, id: only.id };
}

/** Who joins whom unless that is changed: the same person, or else one with the same name. */
export async function proposeMatches(
  arrivals: readonly Player[],
): Promise<{ matches: Match[]; here: readonly Player[] }> {
  const vacant = await vacantPlayer();
  const here = vacant ? [] : players.peek();
  const known = arrivals.map((arriving) =>
    here.find((one) => idsOf(one).some((id) => idsOf(arriving).includes(id))),
  );
  const taken = new Set(known);
  const matches = arrivals.map((arriving, index): Match => {
    if (vacant) return { arriving, joins: index === 0 ? vacant : undefined, basis: 'vacancy' };
    if (known[index]) return { arriving, joins: known[index], basis: 'same' };
    const joins = here.find((one) => !taken.has(one) && areNamesakes(one, arriving));
    taken.add(joins);
    return { arriving, joins, basis: 'choice' };
  });
  return { matches, here };
}

/** One player with another joined into them. They keep their name and picture, if they have a name. */
function joined(own: Player, other: Player): Player {
  const { name, picture } = own.name || (!other.name && own.createdAt) ? own : other;
  const player = { id: own.id, name, picture, createdAt: own.createdAt || other.createdAt };
  const ids = new Set([...idsOf(own), ...idsOf(other)]);
  const aliases = [...ids].filter((id) => id !== travellingId(player)).sort();
  return aliases.length > 0 ? { ...player, aliases } : player;
}

/** Stores what `edit` makes of a player, if that is a change. `undefined` deletes them. */
async function writePlayer(
  writing: Writing,
  id: string,
  edit: (stored: Player | undefined) => Player | undefined,
): Promise<void> {
  const key: RecordKey = ['players', id];
  await writeRecord(writing, key, (stored) => {
    const at = Math.max(now(), changedAt(stored) + 1);
    const old = valueOf(stored) as Player | undefined;
    const player = edit(old);
    if (!player) return { key, deletedAt: at, edits: [] };
    return JSON.stringify(player) === JSON.stringify(old)
      ? undefined
      : recordOf(kindOf(key), player, at);
  });
}

/** The id that each of a backup's players has here, and the write that adds or joins them. */
export function admitPlayers(matches: readonly Match[]): {
  ids: Map<string, string>;
  admit: (writing: Writing) => Promise<void>;
} {
  const idHere = ({ arriving, joins }: Match): string => joins?.id ?? travellingId(arriving);
  async function admit(writing: Writing): Promise<void> {
    // Whoever has played here without a name must not vanish behind the newcomers.
    const assumed = players.peek().includes(FIRST_PLAYER);
    if (
      assumed &&
      matches.length > 0 &&
      !matches.some(({ joins }) => joins?.id === FIRST_PLAYER.id)
    ) {
      await writePlayer(writing, FIRST_PLAYER.id, (stored) => stored ?? FIRST_PLAYER);
    }
    for (const match of matches) {
      const { arriving, joins } = match;
      const id = idHere(match);
      await writePlayer(writing, id, (stored = joins) => {
        const own = joins && match.basis === 'vacancy' ? joins : stored;
        return own ? joined(own, arriving) : { ...arriving, id };
      });
    }
  }
  return { ids: new Map(matches.map((match) => [match.arriving.id, idHere(match)])), admit };
}

/** A record under the id that its player has here. */
export function withPlayer(
  record: StoredRecord<Fields>,
  ids: ReadonlyMap<string, string>,
): StoredRecord<Fields> {
  const [store, owner] = record.parent ?? [];
  const id = store === 'players' ? ids.get(String(owner)) : undefined;
  if (id === undefined || id === owner) return record;
  const kind = kindOf(record.key);
  const { field } = ownerOf(kind);
  const place = kind.key.indexOf(field);
  return {
    ...record,
    key: (place < 0 ? record.key : record.key.with(place + 1, id)) as RecordKey,
    parent: ['players', id],
    edits: record.edits.map(({ at, value }) => ({ at, value: { ...value, [field]: id } })),
  };
}

/** Removes all of a player's games and results, and gives what it removed. */
async function removeGamesOf(writing: Writing, player: string): Promise<Entry[]> {
  const entries = await readGames(writing, player);
  await Promise.all(
    entries.map(([store, key]) => writing.objectStore(store as StoreName).delete(key)),
  );
  return entries;
}

async function changePlayers(change: (writing: Writing) => Promise<void>): Promise<boolean> {
  if (!(await attempt((db) => atomically(db, storesOf(db), change)))) return false;
  await reloadPlayers();
  announceChanges();
  return true;
}

/** Gives all that is one player's to another, and deletes the first. False if storage refused. */
export function joinPlayers(leaving: Player, staying: Player): Promise<boolean> {
  const ids = new Map([[leaving.id, staying.id]]);
  return changePlayers(async (writing) => {
    const records = writing.objectStore('records');
    const owned = await records.index('parent').getAll(['players', leaving.id]);
    for (const stored of owned as StoredRecord[]) {
      const record = checkedRecord(kindOf(stored.key), stored);
      await records.delete(stored.key);
      const moved = record && withPlayer(record, ids);
      if (moved) await writeRecord(writing, moved.key, () => moved);
    }
    await mergeGames(writing, await removeGamesOf(writing, leaving.id), ids, false);
    await writePlayer(writing, staying.id, (stored = staying) => joined(stored, leaving));
    await writePlayer(writing, leaving.id, () => undefined);
  });
}

interface Damaged {
  readonly record?: { id?: unknown; player?: unknown; parent?: RecordKey } | null;
}

/** Deletes a player and all that is theirs. False if storage refused. */
export function deletePlayer(id: string): Promise<boolean> {
  return changePlayers(async (writing) => {
    await writePlayer(writing, id, () => undefined);
    await removeGamesOf(writing, id);
    for await (const cursor of writing.objectStore('damaged')) {
      const { record } = cursor.value as Damaged;
      if ([record?.id, record?.player, record?.parent?.[1]].includes(id)) await cursor.delete();
    }
    if (players.peek().some((other) => other.id !== id)) return;
    // There is always a player, and the id of a deleted one cannot be used again.
    const next = { ...FIRST_PLAYER, id: newId(), createdAt: now() };
    await writePlayer(writing, next.id, () => next);
  });
}
