// Reads what a device holds straight from its database, as a list of things that people made or
// earned. Each word, photo and move has a `token` of its own, by which it is followed.
import { storedMediaId } from '../src/content/sets/set.ts';
import { textOf } from '../src/content/sets/sets.test-support.ts';
import { idsAfter, type IdOf } from '../src/data/joins.ts';
import { contentOf, outline, type Fields, type StoredRecord } from '../src/data/stored-record.ts';
import { hash } from '../src/engine/hash.ts';
import { loadApp } from './bundle.ts';

/** From worst to best. What is `adrift` is stored, but is part of something that is not. */
export const STATES = ['gone', 'adrift', 'binned', 'shown'] as const;
export type State = (typeof STATES)[number];

/** A record, named without its owner: `sets/ID`. A player is `players`. */
export interface Part {
  readonly owner: string;
  readonly name: string;
}

export interface Row extends Part {
  readonly store: string;
  readonly record: StoredRecord;
  readonly value: Fields | undefined;
  readonly state: State;
}

export interface Thing {
  readonly token: string;
  readonly owner: string;
  readonly row: Row;
  /** The field that it fills, if typing something else there takes its place. */
  readonly place: string | undefined;
  /** The names of its record and of all that this is part of. */
  readonly within: readonly string[];
  readonly state: State;
  /** It is a photo or voice whose item has another. */
  readonly isReplaced: boolean;
}

export interface Holdings {
  readonly idOf: IdOf;
  /** Those that travel. */
  readonly rows: readonly Row[];
  readonly local: readonly Row[];
  readonly things: readonly Thing[];
  /** The stored bytes that no record names. */
  readonly loose: readonly string[];
  readonly damaged: number;
  readonly find: (part: Part) => Row | undefined;
  /** `undefined` if some of them are missing. */
  readonly movesOf: (head: Row) => string[] | undefined;
}

export function partOf([store, owner, ...rest]: readonly (string | number)[]): Part {
  return { owner: String(owner), name: [store, ...rest].join('/') };
}

/** A token for each move, which also stands for all the moves before it. */
export function moveTokens(id: string, moves: readonly string[]): string[] {
  let sum = 0;
  return moves.map((move, index) => `move ${index + 1} of ${id} ${(sum = hash(move, sum))}`);
}

interface Reading extends Pick<Holdings, 'find' | 'movesOf'> {
  /** The token of a clip's bytes, if they are here. */
  readonly bytes: (clip: unknown) => string[];
}

interface Kind {
  /** The fields that a person types in. */
  readonly typed?: readonly string[];
  readonly tokens?: (value: Fields, row: Row, reading: Reading) => string[];
  readonly partOf?: (value: Fields, row: Row, reading: Reading) => string[];
  /** For a photo or voice: the field of its item that names it. */
  readonly namedIn?: string;
}

const text = (...parts: unknown[]): string => parts.map(String).join(' ');
const path = (...parts: unknown[]): string => parts.map(String).join('/');

const inItem: Kind['partOf'] = ({ set, item }) =>
  item ? [path('sets', set), path('set-items', set, item)] : [path('sets', set)];
const inClass = ({ classId }: Fields): string[] => [path('classes', classId)];
const wholePhotos: Kind['tokens'] = ({ wholes }, _, { bytes }) =>
  (wholes as Fields[]).flatMap(bytes);

/** What people put into each kind of record. A new kind adds a row. */
const KINDS: Readonly<Record<string, Kind>> = {
  players: { typed: ['name'] },
  sets: { typed: ['title'] },
  'set-items': {
    typed: ['word', 'hint', 'picture', 'voice'],
    partOf: ({ set }) => [path('sets', set)],
  },
  'set-photos': { tokens: wholePhotos, partOf: inItem, namedIn: 'picture' },
  'set-voices': { partOf: inItem, namedIn: 'voice' },
  'set-versions': {
    tokens: ({ texts, card }, _, { bytes }) => [
      ...Object.values(texts as Record<string, string>),
      ...bytes((card as Fields | undefined)?.clip),
    ],
    partOf: inItem,
  },
  games: { tokens: ({ id }, row, { movesOf }) => moveTokens(String(id), movesOf(row) ?? []) },
  results: {
    // A room's game has one ending, which each of a player's devices may have stored.
    tokens: ({ id, branch, outcome, measure, endedAt }) => [
      branch === 'room' ? text('result', id) : text('result', id, outcome, measure, endedAt),
    ],
  },
  answers: { tokens: ({ tries }) => tries as string[] },
  'journey-levels': {
    tokens: ({ level, stars }) =>
      [1, 2, 3].slice(0, Number(stars)).map((star) => text('star', star, 'of', level)),
  },
  'klotski-levels': { typed: ['name'] },
  classes: { typed: ['name'] },
  'class-pupils': { typed: ['name'], partOf: inClass },
  'class-homework': { tokens: ({ id }) => [text('homework', id)], partOf: inClass },
  'class-results': {
    tokens: ({ sender, games }) =>
      Array.from({ length: Number(games) }, (_, game) => text('hand-in', sender, game + 1)),
    partOf({ classId, homework, sender }, { owner }, { find }) {
      const pupil = find({ owner, name: path('class-senders', classId, sender) })?.value?.pupil;
      return [
        path('classes', classId),
        path('class-homework', classId, homework),
        path('class-pupils', classId, pupil ?? `from-${String(sender)}`),
      ];
    },
  },
};

const { kindOf } = loadApp({ BROKEN: '' });

/** A record as text, the same whatever the order of its fields. */
export function lineOf({ key, edits, binnedAt, deletedAt }: StoredRecord): string {
  return outline([key, edits, binnedAt, deletedAt]);
}

/** A row that has not been written again is the same object, and is read once. */
const knownRows = new WeakMap<StoredRecord, Row>();

function rowOf(stored: StoredRecord): Row {
  const row = knownRows.get(stored) ?? readRow(stored);
  knownRows.set(stored, row);
  return row;
}

function readRow(stored: StoredRecord): Row {
  const { key, edits, binnedAt } = stored;
  const [at, { owner, name }] = [edits.at(-1)?.at, partOf(key)];
  return {
    owner,
    name,
    store: key[0],
    record: stored,
    value: contentOf(stored, kindOf(key).merge),
    state: at === undefined ? 'gone' : at > (binnedAt ?? -1) ? 'shown' : 'binned',
  };
}

/** The records of one kind that hold something, in Recently deleted too. */
export function valuesIn(rows: readonly Row[], store: string): (Row & { value: object })[] {
  return rows.filter((row) => row.store === store && row.value) as (Row & { value: object })[];
}

export function rank(state: State): number {
  return STATES.indexOf(state);
}

/** A photo's number changes with its place in the set, so its item's token leaves that out. */
function typedToken(typed: string): string {
  const id = storedMediaId(typed);
  return id ? `name of ${id}` : typed;
}

function thingsIn(row: Row, reading: Reading): Thing[] {
  const [{ owner, name, value }, kind] = [row, KINDS[row.store]];
  if (!value || !kind) return [];
  const wholes = ['players', ...(kind.partOf?.(value, row, reading) ?? [])];
  const above = wholes.map((whole) => reading.find({ owner, name: whole }));
  const named = kind.namedIn && (above.at(-1)?.value?.[kind.namedIn] as string | undefined);
  const isReplaced = kind.namedIn !== undefined && storedMediaId(named) !== value.id;
  const own = kind.namedIn ? (isReplaced ? 'binned' : 'shown') : row.state;
  const worst = Math.min(rank(own), ...above.map((one) => rank(one?.state ?? 'gone')));
  const state = STATES[Math.max(worst, rank('adrift'))] as State;
  const within = [...wholes, name];
  return [
    ...(kind.tokens?.(value, row, reading) ?? []).map((token) => ({ token, place: undefined })),
    ...reading.bytes(value.clip).map((token) => ({ token, place: path(name, 'clip') })),
    ...(kind.typed ?? [])
      .filter((field) => value[field])
      .map((field) => ({ token: typedToken(value[field] as string), place: path(name, field) })),
  ].map(({ token, place }) => ({ token, place, owner, row, within, state, isReplaced }));
}

function holdingsOf(stored: StoredRecord[], media: Map<unknown, string>, damaged = 0): Holdings {
  const all = stored.map(rowOf);
  const rows = all.filter(({ record }) => !kindOf(record.key).local);
  const idOf = idsAfter(stored.filter(({ key }) => key[0] === 'joins'));
  // Of the records of players who were joined, the one in the best state stands for all.
  const byName = new Map<string, Row>();
  for (const row of all.toSorted((a, b) => rank(a.state) - rank(b.state))) {
    byName.set(`${idOf(row.owner)}/${row.name}`, row);
  }
  const find: Holdings['find'] = ({ owner, name }) => byName.get(`${idOf(owner)}/${name}`);
  const movesOf: Holdings['movesOf'] = ({ owner, value = {} }) => {
    const [tail, moves] = [value.tail as string[], [] as string[]];
    for (let index = 0; moves.length + tail.length < Number(value.length); index++) {
      const chunk = find({ owner, name: path('moves', value.id, value.branch, index) })?.value;
      if (!chunk) return undefined;
      moves.push(...(chunk.moves as string[]));
    }
    return [...moves, ...tail];
  };
  const bytes: Reading['bytes'] = (clip) =>
    [media.get((clip as Fields | undefined)?.bytes) ?? []].flat();
  const named = JSON.stringify(
    rows.filter(({ store }) => store.startsWith('set-')).map(({ record }) => record.edits),
  );
  return {
    ...{ idOf, rows, damaged, find, movesOf },
    local: all.filter(({ record }) => kindOf(record.key).local),
    things: rows.flatMap((row) => thingsIn(row, { find, movesOf, bytes })),
    loose: [...media].filter(([name]) => !named.includes(String(name))).map(([, token]) => token),
  };
}

export const NOTHING = holdingsOf([], new Map());

/** A stand-in photo spells its token, and a stand-in voice is known by its length. */
export function bytesToken(bytes: Uint8Array): string {
  return bytes[0] === 0xff ? String(textOf(bytes)) : `voice of ${bytes.length} bytes`;
}

export async function readHoldings(db: IDBDatabase): Promise<Holdings> {
  const reading = db.transaction(['rows', 'media', 'damaged']);
  const rows = reading.objectStore('rows').getAll() as IDBRequest<StoredRecord[]>;
  const names = reading.objectStore('media').getAllKeys();
  const bytes = reading.objectStore('media').getAll() as IDBRequest<Uint8Array[]>;
  const damaged = reading.objectStore('damaged').count();
  await new Promise((resolve) => (reading.oncomplete = resolve));
  const media = new Map(bytes.result.map((one, index) => [names.result[index], bytesToken(one)]));
  return holdingsOf(rows.result, media, damaged.result);
}
