import * as v from 'valibot';
import type { ItemSet } from '../../content/sets/set.ts';
import { randomFor, type Random } from '../../engine/random.ts';
import { ok } from '../../engine/result.ts';
import type { Dealing, GameSession, GameState, ScreenProps } from '../contract.ts';
import type { Ease } from '../gentle.ts';
import { dealDeck, PAIRS_DECKS } from './decks.ts';
import { isPhoto } from './faces.ts';
import { hasPairOf, marksOf, MATCHES, pairsOf, type ItemPair, type Match } from './items.ts';
import { starLimits } from './rules.ts';
import { faceOf, FEWEST_PAIRS, LONGEST_NAME, MOST_PAIRS, MOST_PLAYERS } from './setup.ts';
import { seatSchema, STRENGTHS, type Seat, type Setup, type SetupCard } from './setup.ts';
import type { View } from './state.ts';
import type { Event } from './turn.ts';

const USUAL_DECK = 'animals';
/** The decks that gentle games take turns with, until someone chooses one. */
const CALM_DECKS = ['animals', 'food', 'nature', 'travel'] as const;
const GENTLE_PAIRS = [2, 3, 4, 6, 8] as const;
const WARM_UP_PAIRS = 3;
/** Written out, so that a new deck never changes a past day. */
const DAILY_DECKS = [
  ...['animals', 'food', 'travel', 'toys', 'spooky'],
  ...['space', 'history', 'nature', 'sea', 'science'],
] as const;

/** In a `deck`, stands for whichever set is dealt. */
const ANY_SET = '*';

/** The names that stored choices and saves have for three of the matches. */
const OLD_MATCHES: Readonly<Record<string, Match>> = {
  list: 'word+hint',
  photos: 'picture+picture',
  captions: 'picture+word',
};

function wholeNumber(least: number, most: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

const optionsSchema = v.object({
  /** A deck's id, or a match and a set's id: `word+hint:ID`. */
  deck: v.optional(v.string(), USUAL_DECK),
  pairs: v.optional(wholeNumber(FEWEST_PAIRS, MOST_PAIRS), 8),
  faceUp: v.optional(v.boolean(), false),
  /** Who plays. A guest has a `name`, even if blank. Choices older than seats have `people` and `names`. */
  seats: v.optional(v.pipe(v.array(seatSchema), v.minLength(1), v.maxLength(MOST_PLAYERS))),
  people: v.optional(wholeNumber(1, MOST_PLAYERS), 1),
  names: v.optional(v.array(v.pipe(v.string(), v.maxLength(LONGEST_NAME))), []),
  computer: v.optional(v.picklist(['none', ...STRENGTHS]), 'none'),
  autoContinue: v.optional(v.boolean(), false),
});

export interface Options extends v.InferOutput<typeof optionsSchema> {
  // These three are never stored.
  readonly gentle?: boolean;
  /** The player's alphabet, for the deck of letters. */
  readonly capitals?: string;
  /** The last game's cards, to shuffle if `deck` is unknown here. */
  readonly lastCards?: readonly SetupCard[];
}

export interface Pairs {
  readonly setup: Setup;
  readonly options: Options;
  /** The faces are sorted, so they tell nothing of where a card lies. */
  readonly info: Pick<Setup, 'deck' | 'language'> & { readonly faces: readonly string[] };
  readonly view: View;
  readonly event: Event;
}

export type PairsGame = GameState<Pairs>;
export type PairsSession = GameSession<Pairs>;
export type PairsProps = ScreenProps<Pairs>;

export function parseDeck(deck: string): { setId?: string; match?: Match | undefined } {
  const [, kind = '', setId] = /^([a-z+]+):(.+)$/s.exec(deck) ?? [];
  if (setId === undefined) return {};
  return { setId, match: MATCHES.find((match) => match === (OLD_MATCHES[kind] ?? kind)) };
}

export function makeDeck(setId: string, match: Match | undefined): string {
  return `${match ?? 'set'}:${setId}`;
}

/** A choice of match holds only for the set that it was made for. */
function matchFor({ deck }: Options, set: ItemSet): Match | undefined {
  const { setId, match } = parseDeck(deck);
  return setId === set.id || setId === ANY_SET ? match : undefined;
}

function itemPairs(options: Options, set: ItemSet): ItemPair[] {
  return pairsOf(set.items, options.pairs, matchFor(options, set));
}

function dealSet(options: Options, set: ItemSet, random: Random): Setup {
  // The last item of a run may come alone, and a game needs two pairs.
  const fillers = ['star', 'sun'].map((picture) => ({ id: `:${picture}`, picture }));
  const pairs = itemPairs(options, set);
  const items = [...set.items, ...fillers];
  const match = matchFor(options, set);
  const dealt = pairs.length < FEWEST_PAIRS ? pairsOf(items, FEWEST_PAIRS, match) : pairs;
  const cards = dealt.flatMap(({ item, faces }) => faces.map((face) => ({ face, pair: item.id })));
  return { cards: random.shuffled(cards), deck: makeDeck(set.id, match), language: set.language };
}

function dealBuiltIn({ deck, pairs, gentle, capitals, lastCards }: Options, random: Random): Setup {
  const known = PAIRS_DECKS.find((id) => id === deck);
  // A game in progress shows stand-ins for missing photos, but a new one is not dealt with them.
  if (!known && lastCards && !lastCards.map(faceOf).some(isPhoto)) {
    return { cards: random.shuffled(lastCards) };
  }
  const chosen = known ?? USUAL_DECK;
  const dealt = gentle && chosen === USUAL_DECK ? random.pick(CALM_DECKS) : chosen;
  return { cards: dealDeck(dealt, pairs, random, capitals), deck: dealt };
}

export function peopleOf({ seats, people, names }: Options): Seat[] {
  return seats ?? Array.from({ length: people }, (_, at) => (names[at] ? { name: names[at] } : {}));
}

/** Without blanks, so that a save holds only what was chosen. */
function tidied({ name = '', player, handicap }: Seat): Seat {
  return {
    ...(name.trim() && { name: name.trim() }),
    ...(player && { player }),
    ...(handicap && { handicap }),
  };
}

export function deal(options: Options, seed: number, set?: ItemSet): Setup {
  const { computer, gentle, faceUp } = options;
  const random = randomFor(seed);
  const players = [
    ...peopleOf(options).map(tidied),
    ...(computer === 'none' ? [] : [{ computer }]),
  ];
  return {
    ...(set ? dealSet(options, set, random) : dealBuiltIn(options, random)),
    ...(players.length > 1 && { players: players.slice(0, MOST_PLAYERS) }),
    ...(gentle && { gentle }),
    ...(faceUp && { faceUp }),
  };
}

/** A day's puzzle is ten pairs from one of the picture decks. */
export function dailySetup(day: string): Setup {
  const random = randomFor('daily', 'pairs', day);
  const deck = random.pick(DAILY_DECKS);
  return { cards: dealDeck(deck, 10, random), deck };
}

/** Only mistakes count, since bad luck with unseen cards says nothing of the player. */
export function easeOf({ view }: Pick<GameState<Pairs>, 'view'>): Ease {
  const { three, two } = starLimits(view.cards.length / 2);
  if (view.mistakes <= three) return 'easy';
  return view.mistakes <= two ? 'right' : 'hard';
}

export const dealing: Dealing<Pairs> = {
  options: optionsSchema,
  deal,
  gentle: (level, isWarmUp) => ({
    pairs: isWarmUp ? WARM_UP_PAIRS : GENTLE_PAIRS[level],
    gentle: true,
    faceUp: isWarmUp,
    seats: [{}],
    computer: 'none',
  }),
  daily: (day) => ok(dailySetup(day)),
  like({ cards, deck = '', players = [{}], faceUp = false }) {
    const people = players.filter(({ computer }) => !computer);
    return {
      deck,
      faceUp,
      pairs: cards.length / 2,
      lastCards: cards,
      seats: people.length > 0 ? people.map((seat) => ({ name: '', ...seat })) : [{}],
      computer: players.find(({ computer }) => computer)?.computer ?? 'none',
    };
  },
  accepts: ({ items }) => pairsOf(items, FEWEST_PAIRS).length === FEWEST_PAIRS,
  setOf: ({ deck }) => parseDeck(deck).setId,
  itemsFor: (options, set) => itemPairs(options, set).map(({ item }) => item),
  // Pairs has no `clues` option, since a hint is half of a pair. A small board tests the words more
  // than the memory, and each photo is paired with its word.
  standard: { pairs: 6, deck: makeDeck(ANY_SET, 'picture+word'), gentle: false },
  asks: ({ cards, faceUp, gentle, players }, items) =>
    !(faceUp ?? gentle ?? players) && items.every((item) => hasPairOf(cards, item)),
  marks: (items, log, helped) => marksOf(items, [...log.views()], helped),
  turns: {
    mostSeats: MOST_PLAYERS,
    seat: (setup, seats) => ({
      ...setup,
      players: seats.map(({ name, player, handicap, isComputer }, at) => ({
        ...(name && { name: name.slice(0, LONGEST_NAME) }),
        ...(player && { player }),
        ...(handicap && { handicap }),
        ...(isComputer && { computer: setup.players?.[at]?.computer ?? 'sharp' }),
      })),
    }),
    seatsOf: ({ players = [{}] }) =>
      players.map(({ computer, ...seat }) => ({ ...seat, isComputer: computer !== undefined })),
    hasOpponent: (options) => peopleOf(options).length > 1 || options.computer !== 'none',
    winnersOf: ({ winners }) => winners,
  },
};
