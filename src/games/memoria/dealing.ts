import * as v from 'valibot';
import { parseMediaRef, type Item, type ItemSet } from '../../content/sets/set.ts';
import { hash } from '../../engine/hash.ts';
import { randomFor } from '../../engine/random.ts';
import { ok } from '../../engine/result.ts';
import type { Summary } from '../../engine/rules.ts';
import type { Dealing, GameSession, GameState, ItemMark, ScreenProps } from '../contract.ts';
import type { Ease } from '../gentle.ts';
import { picksIn, type Pick } from './review.ts';
import type { Event } from './rules.ts';
import type { Setup } from './setup.ts';
import type { View } from './state.ts';
import { SMALL_DECK, THEMES } from './themes.ts';

const GENTLE_SIZES = [
  { cards: 2, rounds: 2 },
  { cards: 4, rounds: 2 },
  { cards: 4, rounds: 3 },
  { cards: 6, rounds: 4 },
  { cards: 8, rounds: 5 },
] as const;
const CALM_THEMES = ['nature', 'sea', 'history'] as const;
/** Its own list, so that a new theme does not change a past day. */
const DAILY_THEMES = ['spooky', 'space', 'history', 'nature', 'sea', 'science'] as const;

/** A longer word cannot be taken in at a glance, on a card in a row of eight. */
const LONGEST_WORD = 12;
/** Marks a word that would otherwise be taken for a picture's name. */
const TEXT = 'text:';

const optionsSchema = v.object({
  theme: v.optional(v.picklist(THEMES), 'space'),
  /** The id of a set to deal from in place of the theme, or ''. */
  photos: v.optional(v.string(), ''),
  practice: v.optional(v.boolean(), false),
  backwards: v.optional(v.boolean(), false),
});

export interface Options extends v.InferOutput<typeof optionsSchema> {
  /** The size of a gentle game. It is never stored. */
  readonly gentle?: { readonly cards: number; readonly rounds: number };
}

export interface Memoria {
  readonly setup: Setup;
  readonly options: Options;
  /** The cards of a deck of one's own, in no order that tells anything. */
  readonly info: { readonly faces: readonly string[] };
  readonly view: View;
  readonly event: Event;
}

export type MemoriaGame = GameState<Memoria>;
export type MemoriaSession = GameSession<Memoria>;
export type MemoriaProps = ScreenProps<Memoria>;

/** An item's picture, or else its word if that is short. */
function faceOf({ picture, word = '' }: Item): string | undefined {
  const text = word.trim().normalize();
  if (picture || text === '' || [...text].length > LONGEST_WORD) return picture;
  return parseMediaRef(text) || text.startsWith(TEXT) ? TEXT + text : text;
}

/** The word on a card that shows no picture. */
export function wordOn(face: string): string {
  return face.startsWith(TEXT) ? face.slice(TEXT.length) : face;
}

/** The first `count` items that have a face of their own, by that face. Cards are in capitals. */
function cardsFrom({ items }: ItemSet, count: number): Map<string, Item> {
  const cards = new Map<string, Item>();
  const taken = new Set<string>();
  for (const item of items) {
    const face = faceOf(item);
    if (cards.size === count) break;
    if (face === undefined || taken.has(face.toUpperCase())) continue;
    taken.add(face.toUpperCase());
    cards.set(face, item);
  }
  return cards;
}

function facesFor({ gentle }: Options, set: ItemSet): string[] {
  const faces = [...cardsFrom(set, gentle?.cards ?? SMALL_DECK).keys()];
  // The last item of a run may come alone, and a deck needs two cards.
  return faces.length >= 2 ? faces : [...new Set([...faces, 'star', 'sun'])].slice(0, 2);
}

function deal(options: Options, seed: number, set?: ItemSet): Setup {
  const { gentle, practice, backwards } = options;
  const faces = set && facesFor(options, set);
  const theme = gentle ? randomFor(seed, 'theme').pick(CALM_THEMES) : options.theme;
  const deck: Setup = faces ? { theme: 'own', seed, faces } : { theme, seed };
  if (!gentle)
    return { ...deck, ...(practice && { mode: 'practice' }), ...(backwards && { backwards }) };
  const cards = faces?.length ?? gentle.cards;
  return { ...deck, cards, rounds: Math.min(gentle.rounds, cards), mode: 'gentle' };
}

/** A day's puzzle is a classic game of one theme. */
export function dailySetup(day: string): Setup {
  const name = `daily/memoria/${day}`;
  return { theme: randomFor(name).pick(DAILY_THEMES), seed: hash(name) };
}

/** Rates a gentle game by its misses and second looks, against the rounds played. */
export function easeOf({ details, measure }: Summary): Ease {
  const stumbles = Number(details?.misses) + Number(details?.looks);
  if (stumbles === 0) return 'easy';
  return stumbles < measure ? 'right' : 'hard';
}

/** An item is marked by the picks that asked for it, and is skipped if no row did. */
function markOf(item: Item, picks: readonly Pick[]): ItemMark {
  const asked = picks.filter(({ row, place }) => row[place] === faceOf(item));
  const wrong = asked.filter(({ right }) => !right).map(({ picked, place }) => picked[place] ?? '');
  const tries = [...new Set(wrong)].filter((face) => !parseMediaRef(face)).map(wordOn);
  const last = asked.at(-1);
  if (!last) return { item: item.id, outcome: 'skipped', tries };
  const recalled = wrong.length > 0 ? 'later' : 'right';
  return { item: item.id, outcome: last.right ? recalled : 'missed', tries };
}

export const dealing: Dealing<Memoria> = {
  options: optionsSchema,
  deal,
  gentle: (level) => ({ gentle: GENTLE_SIZES[level] }),
  daily: (day) => ok(dailySetup(day)),
  like: ({ theme }) => (theme === 'own' ? {} : { theme, photos: '' }),
  accepts: (set) => cardsFrom(set, 2).size === 2,
  setOf: ({ photos }) => photos || undefined,
  itemsFor: ({ gentle }, set) => [...cardsFrom(set, gentle?.cards ?? SMALL_DECK).values()],
  marks(items, log) {
    const picks = picksIn({ views: [...log.views()], moves: log.moves });
    return items.map((item) => markOf(item, picks));
  },
};
