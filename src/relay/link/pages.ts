// Cuts a player's records into pages. A page starts wherever a key's hash says so, so devices that
// hold the same records write the same pages, and a change touches only one.
import type { Database } from '../../data/database.ts';
import { declarations } from '../../data/declarations.ts';
import { readOrThrow } from '../../data/reads.ts';
import { wholeRecords } from '../../data/rows.ts';
import { slotRecords } from '../../data/slots.ts';
import { outline, type KeyPart, type RecordKey } from '../../data/stored-record.ts';
import type { StoredRecord } from '../../data/stored-record.ts';
import { fingerprint, hash } from '../../engine/hash.ts';
import { pack } from '../heads.ts';

/** A game's moves, heads and results share a page, since one is of no use without the others. */
export const GAMES = 'games';
export const GAME_STORES = ['moves', GAMES, 'results'];
/** These go in the entry `player`. */
export const PLAYER_STORES = ['players', 'joins'];
/** The games on the table, written a second time so that they can come before the whole history. */
export const TABLE = 'table';

const GAMES_IN_A_PAGE = 64;
const RECORDS_IN_A_PAGE = 256;
const ENDED_GAMES_ON_THE_TABLE = 20;

/** Where a record lies among its lane's: its key, without its kind and its owner. */
type Place = KeyPart[];

export interface Page {
  readonly lane: string;
  readonly from: Place;
  readonly bytes: Uint8Array;
}

/** A stretch of a lane. Without `to`, it goes to the end. */
export interface Stretch {
  readonly lane: string;
  readonly from: Place;
  readonly to?: Place | undefined;
}

function laneOf(store: string): string {
  return GAME_STORES.includes(store) ? GAMES : store;
}

function placeOf(key: RecordKey): Place {
  return key.slice(2, laneOf(key[0]) === GAMES ? 3 : undefined);
}

/** Names sort in the order in which pages are sent and taken: what play needs first, history last. */
export function pageName({ lane, from }: Pick<Page, 'lane' | 'from'>): string {
  const rank = lane === GAMES ? 2 : Number(from.length > 0);
  return `page/${rank}/${fingerprint([lane, from])}`;
}

export function isNeededFirst(name: string): boolean {
  return name.startsWith('page/0/');
}

/** Every lane, whole, with the games last. Every declaration must be loaded. */
export function everyLane(): Stretch[] {
  const stores = [...declarations.values()].flatMap(({ store, local }) => (local ? [] : store));
  const others = stores.filter((store) => ![...GAME_STORES, ...PLAYER_STORES].includes(store));
  return [...others, GAMES].map((lane) => ({ lane, from: [] }));
}

/** The stretches of those pages in which these keys lie. */
export function stretchesOf(
  keys: readonly RecordKey[],
  pages: readonly Pick<Page, 'lane' | 'from'>[],
): Stretch[] {
  const sorted = pages.toSorted((a, b) => indexedDB.cmp(a.from, b.from));
  const starts = new Map<string, Place[]>();
  for (const { lane, from } of sorted) if (!starts.get(lane)?.push(from)) starts.set(lane, [from]);
  const found = new Map<string, Stretch>();
  for (const key of keys.filter(([store]) => !PLAYER_STORES.includes(store))) {
    const [lane, place] = [laneOf(key[0]), placeOf(key)];
    const known = starts.get(lane) ?? [];
    const index = lastUpTo(known, place);
    found.set(`${lane}/${index}`, { lane, from: known[index] ?? [], to: known[index + 1] });
  }
  return [...found.values()];
}

/** The index of the last of these sorted places that is not after this one, or -1. */
function lastUpTo(places: readonly Place[], place: Place): number {
  let [low, high] = [0, places.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (indexedDB.cmp(places[middle], place) <= 0) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

function rangesOf(owner: string, { lane, from, to }: Stretch): IDBKeyRange[] {
  return (lane === GAMES ? GAME_STORES : [lane]).map((store) =>
    IDBKeyRange.bound([store, owner, ...from], [store, owner, ...(to ?? [[]])], false, true),
  );
}

/** In one transaction, so that a game's head is read with the moves that it goes with. */
async function readRanges(db: Database, ranges: readonly IDBKeyRange[]): Promise<StoredRecord[]> {
  const { store } = db.transaction('rows');
  return wholeRecords((await Promise.all(ranges.map((range) => store.getAll(range)))).flat());
}

function packed(records: readonly StoredRecord[]): Uint8Array {
  return pack(outline(records));
}

/** The pages that a stretch is cut into now. */
export async function* pagesIn(owner: string, stretch: Stretch): AsyncGenerator<Page> {
  const { lane } = stretch;
  const ranges = rangesOf(owner, stretch);
  const keys = await readOrThrow((db) =>
    Promise.all(ranges.map((one) => db.getAllKeys('rows', one))),
  );
  const every = lane === GAMES ? GAMES_IN_A_PAGE : RECORDS_IN_A_PAGE;
  const places = (keys.flat() as RecordKey[]).map((key) => JSON.stringify(placeOf(key)));
  const cuts = [...new Set(places)]
    .filter((place) => hash(place) % every === 0)
    .map((place) => JSON.parse(place) as Place)
    .filter((place) => indexedDB.cmp(place, stretch.from) > 0)
    .sort((a, b) => indexedDB.cmp(a, b));
  for (const [index, from] of (places.length > 0 ? [stretch.from, ...cuts] : []).entries()) {
    const part = rangesOf(owner, { lane, from, to: cuts[index] ?? stretch.to });
    const records = await readOrThrow((db) => readRanges(db, part));
    if (records.length > 0) yield { lane, from, bytes: packed(records) };
  }
}

/** The games in progress, and the latest that have ended, such as today's puzzles. */
export async function tablePage(owner: string): Promise<Page> {
  const slots = (await slotRecords.all(owner)).sort((a, b) => b.revision - a.revision);
  const ended = slots.filter(({ inProgress }) => !inProgress).slice(0, ENDED_GAMES_ON_THE_TABLE);
  const ids = new Set(
    [...slots.filter(({ inProgress }) => inProgress), ...ended].map(({ id }) => id),
  );
  const ranges = [...ids]
    .sort()
    .flatMap((id) => rangesOf(owner, { lane: GAMES, from: [id], to: [id, [] as never] }));
  return {
    lane: TABLE,
    from: [],
    bytes: packed(await readOrThrow((db) => readRanges(db, ranges))),
  };
}
