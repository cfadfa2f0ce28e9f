// Turns what format 1 stored into what format 2 did. Both are released, so this never changes.
import * as v from 'valibot';
import { fingerprint } from '../../engine/hash.ts';
import { setAside } from '../reads.ts';
import type { Fields } from '../stored-record.ts';
import type { Entry } from './entry.ts';

export const FORMAT_1_STORES = ['players', 'settings', 'lists', 'decks', 'photos'];

/** The set that gathers the photos which the first release lost from their decks. */
export const RECOVERED = 'recovered';

/** A record of format 2: its store and its value. */
type Made = readonly [store: string, value: Fields];

const text = v.string();
const settingsSchema = v.object({ player: text, scope: text, values: v.record(text, v.unknown()) });

const listSchema = v.object({
  ...{ id: text, title: text, language: text, changedAt: v.optional(v.number(), 0) },
  words: v.array(v.object({ word: text, hint: text })),
});

export const deckSchema = v.object({
  ...{ id: text, title: text, changedAt: v.number() },
  photos: v.array(v.object({ id: text, caption: text })),
});

const photoSchema = v.object({
  ...{ id: text, whole: text, card: text, changedAt: v.number() },
  frame: v.object({ x: v.number(), y: v.number(), zoom: v.number() }),
});

const draftSchema = v.array(
  v.object({ shape: v.picklist(['small', 'wide', 'tall', 'big']), at: v.number() }),
);

const marksSchema = v.object({
  list: v.optional(text, ''),
  marks: v.optional(
    v.array(
      v.object({
        ...{ word: text, missed: v.array(text), helped: v.boolean() },
        outcome: v.picklist(['won', 'lost', 'skipped']),
      }),
    ),
    [],
  ),
  gentleList: v.optional(v.object({ id: text, turn: v.number() }), { id: '', turn: 0 }),
});

type Settings = v.InferOutput<typeof settingsSchema>;

interface Others {
  readonly lists: readonly v.InferOutput<typeof listSchema>[];
  readonly decks: readonly v.InferOutput<typeof deckSchema>[];
}

/** Settings that held a number for each theme or game: scope, name, store, and the store's fields. */
const NUMBER_MAPS = [
  ['memoria', 'stars', 'memoria-stars', 'theme', 'stars'],
  ['parlour', 'standings', 'gentle-standings', 'game', 'level'],
  ['parlour', 'pinnedLevels', 'gentle-pins', 'game', 'level'],
] as const;

function numbersIn({ player, scope, values }: Settings): Made[] {
  return NUMBER_MAPS.filter(([own]) => own === scope).flatMap(([, name, store, key, field]) =>
    Object.entries((values[name] ?? {}) as Fields)
      .filter(([, number]) => typeof number === 'number')
      .map(([part, number]): Made => [store, { player, [key]: part, [field]: number }]),
  );
}

/** Klotski's editor had one draft, on a board of 4 by 5 whose cells were numbered by rows. */
function draftIn({ player, scope, values: { draft } }: Settings): Made[] {
  if (scope !== 'klotski' || !v.is(draftSchema, draft)) return [];
  const offsets = { small: [0], wide: [0, 1], tall: [0, 4], big: [0, 1, 4, 5] };
  const cells = Array<string>(20).fill('.');
  const goals: string[] = [];
  for (const [index, { shape, at }] of draft.toSorted((a, b) => a.at - b.at).entries()) {
    const letter = String.fromCharCode(65 + index);
    for (const offset of offsets[shape]) cells[at + offset] = letter;
    if (shape === 'big') goals.push(`${letter} b4`);
  }
  const layout = cells.join('').replace(/(.{4})(?=.)/g, '$1/');
  const puzzle = goals.length === 1 ? { layout } : { layout, goal: goals.join(', ') };
  return [['klotski-levels', { player, id: 'draft', name: '', madeAt: 0, puzzle }]];
}

/** One list's marks were among a game's settings, and so was a gentle player's place in a list. */
function marksIn({ player, scope: game, values }: Settings, { lists }: Others): Made[] {
  const parsed = v.safeParse(marksSchema, values);
  if (!parsed.success) return [];
  const { list, marks, gentleList } = parsed.output;
  const markOf = (set: string, word: string, outcome: string, tries: string[] = []): Made => [
    'set-marks',
    { player, set, game, id: fingerprint(word), round: 0, outcome, tries, day: '' },
  ];
  // The last word was marked as skipped as soon as it was dealt.
  const played = marks.at(-1)?.outcome === 'skipped' ? marks.slice(0, -1) : marks;
  const gentle = lists.find(({ id }) => id === gentleList.id)?.words ?? [];
  return [
    ...(list ? played : []).map(({ word, outcome, missed, helped }) => {
      const outcomes = { won: helped ? 'later' : 'right', lost: 'missed', skipped: 'skipped' };
      return markOf(list, word, outcomes[outcome], [...new Set(missed)].sort());
    }),
    ...gentle
      .slice(0, Math.max(0, gentleList.turn - 1))
      .map(({ word }) => markOf(gentleList.id, word, 'right')),
  ];
}

function fromSettings(settings: Settings, others: Others): Made[] {
  const { player, scope, values } = settings;
  const hidden = v.parse(v.fallback(v.array(text), []), values.hiddenGames);
  return [
    ...Object.entries(values).map(([name, value]): Made => [
      'settings',
      { player, scope, name, value },
    ]),
    ...hidden.map((game): Made => ['hidden-games', { player, game }]),
    ...numbersIn(settings),
    ...draftIn(settings),
    ...marksIn(settings, others),
  ];
}

function setOf(
  head: Fields & { id: string },
  editedAt: number,
  entries: readonly Fields[],
): Made[] {
  const items = entries.map((entry, place) => ({
    ...Object.fromEntries(Object.entries(entry).filter(([, field]) => field !== '')),
    ...{ place, editedAt },
  }));
  const isLong = items.length > 200;
  const batches = Array.from(
    { length: isLong ? Math.ceil(items.length / 10_000) : 0 },
    (_, index) => items.slice(index * 10_000, (index + 1) * 10_000),
  );
  return [
    ['sets', { ...head, editedAt }],
    ...(isLong ? [] : items).map((item): Made => ['set-items', { ...item, set: head.id }]),
    ...batches.map((batch): Made => [
      'set-batches',
      { set: head.id, id: fingerprint([batch[0], batch.length]), items: batch },
    ]),
  ];
}

function fromList({ id, title, language, words, changedAt }: Others['lists'][number]): Made[] {
  const items = words.map(({ word, hint }) => ({ id: fingerprint(word), word, hint }));
  return setOf({ id, title, language }, changedAt, items);
}

function fromDeck({ id, title, photos, changedAt }: Others['decks'][number]): Made[] {
  const items = photos.map((photo, place) => {
    return { id: photo.id, word: photo.caption.trim(), picture: `photo:${place + 1}:${photo.id}` };
  });
  return setOf({ id, title, language: '' }, changedAt, items);
}

/**
 * A photo that no deck lists was lost from one by two tabs' edits, and is recovered. If every deck
 * has been deleted since, it goes too.
 */
function fromPhoto(photo: v.InferOutput<typeof photoSchema>, { decks }: Others): Made[] {
  const { id, card, whole, frame, changedAt } = photo;
  const set = decks.find(({ photos }) => photos.some((one) => one.id === id))?.id ?? RECOVERED;
  const recovered: Made[] = [
    ['sets', { id: set, title: '', language: '', editedAt: 0 }],
    ['set-items', { set, id, picture: `photo:1:${id}`, place: changedAt, editedAt: 0 }],
  ];
  const media: Made[] = [
    ['set-media', { id, set, bytes: card }],
    ['set-photos', { id, set, bytes: whole, frame }],
  ];
  return decks.length === 0 ? [] : [...(set === RECOVERED ? recovered : []), ...media];
}

/** Throws if the old record is damaged. */
function madeOf(store: string, old: unknown, others: Others): Made[] {
  if (store === 'players') return [[store, v.parse(v.looseObject({ id: text }), old)]];
  if (store === 'settings') return fromSettings(v.parse(settingsSchema, old), others);
  if (store === 'lists') return fromList(v.parse(listSchema, old));
  if (store === 'decks') return fromDeck(v.parse(deckSchema, old));
  return fromPhoto(v.parse(photoSchema, old), others);
}

/** The bytes in `entries` must have been named. A record with no time of its own gets `untimed`. */
export function fromFormat1(entries: readonly Entry[], untimed: number): Entry[] {
  const recordsIn = (name: string): unknown[] =>
    entries.flatMap(([store, , record]) => (store === name ? [record] : []));
  const others = {
    lists: recordsIn('lists').flatMap((old) =>
      v.is(listSchema, old) ? v.parse(listSchema, old) : [],
    ),
    decks: recordsIn('decks').filter((old) => v.is(deckSchema, old)),
  };
  return entries.flatMap((entry): Entry[] => {
    const [store, , old] = entry;
    if (!FORMAT_1_STORES.includes(store)) return [entry];
    const at = Number((old as Fields | null)?.changedAt) || untimed;
    try {
      return madeOf(store, old, others).map(([kind, value]) => {
        return ['records', [kind], { key: [kind], edits: [{ at, value }] }];
      });
    } catch {
      setAside(store, old);
      return [];
    }
  });
}
