// Turns what format 2 stored into today's records, for a database and a backup alike. It gives the
// same records each time and on every device, so that they merge as copies of one thing.
import * as v from 'valibot';
import { declarations, recordOf } from '../declarations.ts';
import { madeAt } from '../merges.ts';
import { checked, setAside } from '../reads.ts';
import { makeKey, type Fields, type StoredRecord } from '../stored-record.ts';
import { CLASS_CONVERSIONS } from './classes.ts';
import { mapDeep, type Entry } from './entry.ts';
import { fromFormat1 } from './format-1.ts';
import { GAME_STORES, gamesIn } from './games.ts';
import { answerFromMark, answerFromPractice } from './runs.ts';
import { SET_CONVERSIONS } from './sets.ts';
import type { Conversion, Source } from './source.ts';

/** The stores whose records have changed. Any other's come over as they are. */
const CONVERSIONS: Readonly<Record<string, Conversion>> = {
  ...CLASS_CONVERSIONS,
  players: ({ aliases, ...player }, at, source) => [
    recordOf('players', { ...player, times: madeAt(at) }, at),
    ...(player.id === source.idOf('first')
      ? [recordOf('first-player', { player: player.id }, at)]
      : []),
    ...v
      .parse(v.fallback(v.array(v.string()), []), aliases)
      .map((leaving) => recordOf('joins', { leaving, staying: player.id }, 0)),
  ],
  ...SET_CONVERSIONS,
  // Everyone's first level was `draft`, so of two players who are joined, one would lose theirs.
  'klotski-levels': (level, at) => {
    const id = level.id === 'draft' ? `draft-${String(level.madeAt || level.player)}` : level.id;
    return [recordOf('klotski-levels', { ...level, id }, at)];
  },
  'set-marks': (mark, at, source) => [recordOf('answers', answerFromMark(mark, source), at)],
  'practice-answers': (answer, at) => [recordOf('answers', answerFromPractice(answer), at)],
};

/** The stores whose tombstones travelled, and whose keys started with a player. */
const TOMBSTONED = [
  ...['settings', 'carer-notes', 'home-pins', 'klotski-levels', 'memoria-stars'],
  ...['gentle-standings', 'gentle-pins', 'hidden-games'],
];

const recordSchema = v.object({
  key: v.tupleWithRest([v.string()], v.union([v.string(), v.number()])),
  deletedAt: v.optional(v.number()),
  edits: v.array(v.object({ at: v.number(), value: v.record(v.string(), v.unknown()) })),
});

type OldRecord = v.InferOutput<typeof recordSchema>;

function recordsIn(entries: readonly Entry[]): OldRecord[] {
  return entries.flatMap(([store, , record]) =>
    store === 'records' ? (checked(store, recordSchema, record) ?? []) : [],
  );
}

function valuesIn(records: readonly OldRecord[], store: string): Fields[] {
  return records.flatMap(({ key, edits }) =>
    (key[0] === store ? edits.slice(-1) : []).map(({ value }) => value),
  );
}

/**
 * Every device called its first player `first`, who travelled as `first-CREATED`. One who was never
 * named or backed up has no such time, and is known by where they were found.
 */
function lastingIds(entries: readonly Entry[], origin: string): Map<unknown, string> {
  const first = valuesIn(recordsIn(entries), 'players').find(({ id }) => id === 'first');
  const createdAt = Number(first?.createdAt) || `at-${origin}`;
  return new Map([
    ['first', `first-${createdAt}`],
    ['first-0', `first-0-${origin}`],
  ]);
}

/** A player's id is in each `player` and `owner`, in setups and settings too, and in keys. */
function withIds(entries: readonly Entry[], ids: Map<unknown, string>): Entry[] {
  return entries.map(([store, key, record]) => {
    const isPlayer = store === 'records' && (key as unknown[])[0] === 'players';
    const names = ['player', 'owner', ...(isPlayer ? ['id'] : [])];
    return [
      store,
      key,
      mapDeep(record, (part, name) => (names.includes(name) ? ids.get(part) : undefined)),
    ];
  });
}

/** Whoever had played without ever being stored as a player. */
function unstoredFirst(entries: readonly Entry[], id: string): Entry[] {
  const records = recordsIn(entries);
  if (
    records.some(({ key, edits }) => key[0] === 'players' && (edits[0]?.value.id ?? key[1]) === id)
  )
    return [];
  const isAlone = valuesIn(records, 'players').length === 0;
  const owns = entries.some(([, , record]) => JSON.stringify(record)?.includes(`"player":"${id}"`));
  const isDeleted = records.some(({ key }) => String(key) === 'players,first');
  const value = { id, name: '', picture: 'fox', createdAt: 0 };
  const record = { key: ['players', id], edits: [{ at: 0, value }] };
  return (isAlone || owns) && !isDeleted ? [['records', record.key, record]] : [];
}

function converted({ key, deletedAt, edits }: OldRecord, source: Source): StoredRecord[] {
  const [store, player, ...parts] = key;
  const convert =
    CONVERSIONS[store] ?? ((value, at): StoredRecord[] => [recordOf(store, value, at)]);
  const tombstone = {
    key: makeKey(store, [source.idOf(String(player)), ...parts]),
    deletedAt,
    edits: [],
  };
  return [
    ...(deletedAt !== undefined && TOMBSTONED.includes(store) ? [tombstone] : []),
    ...edits.flatMap(({ at, value }) => convert(value, at, source)),
  ];
}

/** Whether an entry is of a kind that format 1 or 2 had. */
export function isOlderKind([store, key]: Entry): boolean {
  const kind = store === 'records' ? String((key as unknown[])[0]) : '';
  return kind in CONVERSIONS || declarations.has(kind) || GAME_STORES.includes(store);
}

interface Reading {
  /** Tells this database or backup from any other. */
  readonly origin: string;
  /** The time of a record of format 1 that has none. */
  readonly untimed: number;
}

/** The bytes in `older` must have been named. `first` is the id that the first player now has. */
export function fromOlder(
  older: readonly Entry[],
  { origin, untimed }: Reading,
): { records: StoredRecord[]; first: string } {
  const format2 = fromFormat1(older, untimed);
  const ids = lastingIds(format2, origin);
  const first = ids.get('first') ?? '';
  const renamed = withIds(format2, ids);
  const entries = [...renamed, ...unstoredFirst(renamed, first)];
  const old = recordsIn(entries);
  const cache = new Map<string, Fields[]>();
  const source: Source = {
    all: (store) => cache.get(store) ?? (cache.set(store, valuesIn(old, store)), source.all(store)),
    idOf: (id) => ids.get(id) ?? id,
    oldest: String(
      valuesIn(old, 'players').sort((a, b) => Number(a.createdAt) - Number(b.createdAt))[0]?.id,
    ),
  };
  const records = old.flatMap((record) => {
    try {
      return converted(record, source);
    } catch {
      setAside('records', record);
      return [];
    }
  });
  return { records: [...records, ...gamesIn(entries)], first };
}
