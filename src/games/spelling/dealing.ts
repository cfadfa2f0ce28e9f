import * as v from 'valibot';
import { findBuiltIn, PICTURE_WORDS } from '../../content/sets/built-in.ts';
import type { Item, ItemSet } from '../../content/sets/set.ts';
import { randomFor } from '../../engine/random.ts';
import { ok } from '../../engine/result.ts';
import type { Dealing, ItemMark } from '../contract.ts';
import { answerOf, canBeSpelt, type Event, type Setup, type View } from './rules.ts';

/** The longest word at each gentle level, where the words are Parlour's own. */
const LETTERS_BY_LEVEL = [4, 5, 6, 8, 10] as const;
/** Written out, so that a new deck never changes a past day. */
const DAILY_DECKS = ['animals', 'food', 'travel', 'nature', 'toys'] as const;

const optionsSchema = v.object({
  look: v.optional(v.boolean(), false),
  tiles: v.optional(v.boolean(), false),
  /** The picture and the hint are shown. */
  clues: v.optional(v.boolean(), true),
  /** Set only in gentle mode. */
  mostLetters: v.optional(v.number()),
});

type Options = v.InferOutput<typeof optionsSchema>;

export interface Spelling {
  readonly setup: Setup;
  readonly options: Options;
  /** The word is no secret: the player is told it, by voice or by sight. */
  readonly info: Setup;
  readonly view: View;
  readonly event: Event;
}

function itemsFor({ mostLetters = Infinity }: Options, { id, items }: ItemSet): Item[] {
  const suited = items.filter(({ word }) => word !== undefined && canBeSpelt(word));
  const isShort = ({ word = '' }: Item): boolean => word.length <= mostLetters;
  const item = (id === PICTURE_WORDS ? suited.find(isShort) : undefined) ?? suited[0];
  return item ? [item] : [];
}

/** A hint that spells the word has it blanked. */
function withoutWord(hint: string, word: string): string {
  const escaped = answerOf(word).replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
  return hint.replace(new RegExp(`(?<!\\p{L})${escaped}(?!\\p{L})`, 'giu'), '…');
}

function setupOf(item: Item, language: string, options: Partial<Options>): Setup {
  const { word = '', hint, picture, voice } = item;
  const { look, tiles, clues = true } = options;
  return {
    word,
    language,
    ...(clues && hint && { hint: withoutWord(hint, word) }),
    ...(clues && picture && { picture }),
    ...(voice && { voice }),
    ...(look && { look }),
    ...(tiles && { tiles }),
  };
}

async function shuffledSet(id: string, ...seed: (string | number)[]): Promise<ItemSet> {
  const set = await findBuiltIn(id);
  if (!set) throw new Error(`There is no built-in set called ${id}.`);
  return { ...set, items: randomFor(...seed).shuffled(set.items) };
}

function outcomeOf({ tries, misses }: View, helped: boolean): ItemMark['outcome'] {
  if (tries.length === misses) return misses > 0 ? 'missed' : 'skipped';
  return misses > 0 || helped ? 'later' : 'right';
}

export const dealing: Dealing<Spelling> = {
  options: optionsSchema,
  async deal(options, seed, given) {
    const set = given ?? (await shuffledSet(PICTURE_WORDS, seed));
    const [item = { id: '' }] = itemsFor(options, set);
    return setupOf(item, set.language, options);
  },
  gentle: (level) => ({ tiles: true, look: level < 2, mostLetters: LETTERS_BY_LEVEL[level] }),
  async daily(day) {
    const deck = randomFor('daily', 'spelling', day).pick(DAILY_DECKS);
    const { items, language } = await shuffledSet(deck, 'daily', 'spelling', day, deck);
    return ok(setupOf(items[0] ?? { id: '' }, language, {}));
  },
  accepts: ({ items }) => items.some(({ word }) => word !== undefined && canBeSpelt(word)),
  setOf: () => PICTURE_WORDS,
  itemsFor,
  teaches: true,
  standard: {},
  asks: ({ word, look = false, tiles = false, hint, picture }, items, options) =>
    items.every((item) => item.word === word) &&
    look === options.look &&
    tiles === options.tiles &&
    (options.clues || !(hint ?? picture)),
  marks: (items, { view }, helped) =>
    items.map(({ id }) => ({
      item: id,
      outcome: outcomeOf(view, helped),
      tries: view.tries.slice(0, view.misses),
    })),
};
