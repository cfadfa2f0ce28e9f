import * as v from 'valibot';
import { capitalOf } from '../../content/letters/folding.ts';
import { keysFor } from '../../content/letters/keys.ts';
import { canBeGuessed } from '../../content/letters/places.ts';
import { dailyEntry } from '../../content/packs/daily.ts';
import { BUILT_IN } from '../../content/packs/files.ts';
import { loadPack } from '../../content/packs/installed.ts';
import { CATEGORY_IDS } from '../../content/packs/pack.ts';
import { packSets, PICTURE_WORDS, SAYINGS } from '../../content/sets/built-in.ts';
import { parseMediaRef, type Item, type ItemSet } from '../../content/sets/set.ts';
import { randomFor } from '../../engine/random.ts';
import { ok } from '../../engine/result.ts';
import type { Dealing, GameSession, GameState, ItemMark, ScreenProps } from '../contract.ts';
import { GENTLE_LEVELS } from '../gentle.ts';
import { gentleSetup, itemsForLevel } from './gentle.ts';
import type { HangmanInfo } from './info.ts';
import type { HangmanEvent, HangmanView } from './rules.ts';
import { DEFAULT_MISSES, LONGEST_WORD, MOST_SEATS, type HangmanSetup } from './setup.ts';

const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const optionsSchema = v.object({
  /** A pack's language. Until one is chosen, game.ts puts in the interface's. */
  language: v.optional(v.string(), ''),
  category: v.optional(v.string(), 'animals'),
  typeAccents: v.optional(v.boolean(), false),
  oneAtATime: v.optional(v.boolean(), false),
  maxMisses: v.optional(v.pipe(whole, v.minValue(1)), DEFAULT_MISSES),
  /** 0 is no time limit. */
  seconds: v.optional(whole, 0),
  gentleSet: v.optional(v.picklist([PICTURE_WORDS, SAYINGS]), PICTURE_WORDS),
  clues: v.optional(v.boolean(), true),
  /** Set only in gentle mode. */
  level: v.optional(v.picklist(GENTLE_LEVELS)),
});

export type HangmanOptions = v.InferOutput<typeof optionsSchema>;

export interface HangmanTypes {
  readonly setup: HangmanSetup;
  readonly options: HangmanOptions;
  readonly info: HangmanInfo;
  readonly view: HangmanView;
  readonly event: HangmanEvent;
}

export type HangmanGame = GameState<HangmanTypes>;
export type HangmanSession = GameSession<HangmanTypes>;
export type HangmanProps = ScreenProps<HangmanTypes>;

export function setOf({ language, category, gentleSet, level }: HangmanOptions): string {
  return level === undefined ? `${language}/${category}` : gentleSet;
}

function isPlayable({ word }: Item): boolean {
  return word !== undefined && word.length <= LONGEST_WORD && canBeGuessed(word);
}

function itemsFor({ level }: HangmanOptions, { id, items }: ItemSet): Item[] {
  const suited = id === PICTURE_WORDS && level !== undefined ? itemsForLevel(items, level) : items;
  const item = suited.find(isPlayable);
  return item ? [item] : [];
}

/** A game of this item, under the rules that the player has chosen. */
export function setupFor(
  item: Omit<Item, 'id'>,
  language: string,
  options: HangmanOptions,
): HangmanSetup {
  const { word = '', hint, picture, voice } = item;
  const { typeAccents, oneAtATime, maxMisses, seconds } = options;
  const media = picture === undefined ? undefined : parseMediaRef(picture);
  return {
    word,
    language,
    letters: 2,
    accents: typeAccents ? 'exact' : 'ignore',
    maxMisses,
    ...(hint && { hint }),
    ...(media && (media.kind === 'emoji' ? { picture: media.id } : { face: picture })),
    ...(voice && { voice }),
    ...(oneAtATime && { oneAtATime }),
    ...(seconds > 0 && { seconds }),
  };
}

/** A pack's words need only its alphabet. Another set's keys also cover all its words. */
function withSource(setup: HangmanSetup, { id, title, language, items }: ItemSet): HangmanSetup {
  const category = CATEGORY_IDS.find((known) => id === `${language}/${known}`);
  if (category) return { ...setup, category };
  const words = items.flatMap(({ word }) => word ?? []);
  const keys = keysFor(language, setup.accents ?? 'ignore', words, setup.letters);
  return { ...setup, category: title, set: id, keys };
}

/** Stands in for a pack that is neither installed nor within reach. */
async function builtInCategory(category: string, seed: number): Promise<ItemSet> {
  const sets = await packSets(BUILT_IN);
  const set = sets.find(({ id }) => id === `${BUILT_IN}/${category}`) ?? sets[0];
  if (!set) throw new Error('The built-in word pack could not be loaded.');
  return { ...set, items: randomFor(seed).shuffled(set.items) };
}

async function deal(options: HangmanOptions, seed: number, given?: ItemSet): Promise<HangmanSetup> {
  const set = given ?? (await builtInCategory(options.category, seed));
  const [item = { id: '' }] = itemsFor(options, set);
  const shown = options.clues ? item : { word: item.word };
  const setup = withSource(setupFor(shown, set.language, options), set);
  return options.level === undefined ? setup : gentleSetup(setup, options.level, randomFor(seed));
}

function outcomeOf(status: string, helped: boolean): ItemMark['outcome'] {
  if (status === 'won') return helped ? 'later' : 'right';
  return status === 'lost' ? 'missed' : 'skipped';
}

/** The seats that found the most letters, among those that stayed. */
export function leadersOf({ found = [], left = [] }: HangmanView): number[] {
  const scores = found.map((count, seat) => (left.includes(seat) ? -1 : count));
  return scores.flatMap((count, seat) => (count === Math.max(...scores) ? seat : []));
}

export const turns: NonNullable<Dealing<HangmanTypes>['turns']> = {
  mostSeats: MOST_SEATS,
  seat: (setup, seats) => ({
    ...setup,
    seats: seats.map(({ name }) => ({ ...(name && { name }) })),
  }),
  seatsOf: ({ seats = [{}] }) => seats,
  winnersOf: leadersOf,
};

export const dealing: Dealing<HangmanTypes> = {
  options: optionsSchema,
  deal,
  gentle: (level) => ({ level, typeAccents: false, oneAtATime: false, seconds: 0 }),
  async daily(day, options) {
    const own = await loadPack(options.language);
    const pack = own.ok ? own : await loadPack(BUILT_IN);
    if (!pack.ok) return pack;
    return ok({ ...dailyEntry(pack.value, day), language: pack.value.language, letters: 2 });
  },
  accepts: ({ items }) => items.some(isPlayable),
  itemsFor,
  standard: {},
  asks: ({ word, maxMisses, gentle = false, hint, picture, face }, items, options) =>
    items.every((item) => item.word === word) &&
    maxMisses === options.maxMisses &&
    gentle === (options.level !== undefined) &&
    (options.clues || !(hint ?? picture ?? face)),
  marks: (items, { status, view }, helped) =>
    items.map(({ id }) => ({
      item: id,
      outcome: outcomeOf(status, helped),
      tries: view.missed.map((key) => capitalOf(key, view.language)),
    })),
  turns,
};
