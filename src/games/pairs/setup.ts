import * as v from 'valibot';
import { excerpt, fail, ok, type Result } from '../../engine/result.ts';
import { parseShape } from '../../engine/shape.ts';

export const FEWEST_PAIRS = 2;
export const MOST_PAIRS = 18;
export const MOST_PLAYERS = 4;
const LONGEST_FACE = 400;
export const LONGEST_NAME = 40;

export const STRENGTHS = ['forgetful', 'sharp', 'perfect'] as const;
export type Strength = (typeof STRENGTHS)[number];

const faceSchema = v.pipe(v.string(), v.regex(/\S/), v.maxLength(LONGEST_FACE));

const cardSchema = v.union([
  faceSchema,
  v.object({ face: faceSchema, pair: v.union([faceSchema, v.pipe(v.number(), v.finite())]) }),
]);

export const seatSchema = v.object({
  name: v.optional(v.pipe(v.string(), v.maxLength(LONGEST_NAME))),
  computer: v.optional(v.picklist(STRENGTHS)),
  /** Only in a new deal and in older saves: a game in play keeps its players' ids apart. */
  player: v.optional(v.pipe(v.string(), v.maxLength(LONGEST_FACE))),
  /** A small child: a first miss keeps the turn, and a partner that has been seen is pointed out. */
  handicap: v.optional(v.boolean()),
});

const setupSchema = v.object({
  cards: v.array(cardSchema),
  /** In the order of play. Left out, one person plays alone. */
  players: v.optional(v.pipe(v.array(seatSchema), v.minLength(1), v.maxLength(MOST_PLAYERS))),
  /** Where the cards came from, so that the next game is dealt alike. The rules never read it. */
  deck: v.optional(v.string()),
  /** Dealt in gentle mode: it is counted apart from other games, and is not graded. */
  gentle: v.optional(v.boolean()),
  /** Plain matching: every face shows from the start. */
  faceUp: v.optional(v.boolean()),
  /** The language of the cards' words, as a BCP 47 tag. The rules never read it. */
  language: v.optional(v.pipe(v.string(), v.maxLength(LONGEST_NAME))),
});

export type SetupCard = v.InferOutput<typeof cardSchema>;
export type Seat = v.InferOutput<typeof seatSchema>;
export type Setup = v.InferOutput<typeof setupSchema>;

export function faceOf(card: SetupCard): string {
  return typeof card === 'string' ? card : card.face;
}

/** What a card shares with its partner, and with no other card. */
export function pairOf(card: SetupCard): string {
  return (typeof card === 'string' ? card : String(card.pair)).normalize();
}

export function parseSetup(input: unknown): Result<Setup> {
  const setup = parseShape(setupSchema, input);
  if (!setup.ok) return setup;
  const pairs = setup.value.cards.map(pairOf);
  if (pairs.length < FEWEST_PAIRS * 2 || pairs.length > MOST_PAIRS * 2) {
    const limits = { fewest: FEWEST_PAIRS * 2, most: MOST_PAIRS * 2 };
    return fail('pairs.problem.size', { count: pairs.length, ...limits });
  }
  for (const pair of pairs) {
    const count = pairs.filter((other) => other === pair).length;
    if (count !== 2) return fail('pairs.problem.unpaired', { pair: excerpt(pair), count });
  }
  return ok(setup.value);
}
