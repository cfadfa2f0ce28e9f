import * as v from 'valibot';
import { isLetter } from '../../content/letters/cells.ts';
import { hasChineseCharacter } from '../../content/letters/east-asian.ts';
import { placesOf } from '../../content/letters/places.ts';
import { excerpt, fail, type Result } from '../../engine/result.ts';
import { parseShape } from '../../engine/shape.ts';

export const DEFAULT_MISSES = 10;
/** Room for a proverb, and a bound on the work that one guess takes. */
export const LONGEST_WORD = 1000;
export const MOST_SEATS = 8;
const LANGUAGE_TAG = /^[a-z]{1,8}([-_@][a-z\d]{1,8}){0,8}$/i;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(1));
const key = v.pipe(v.string(), v.maxLength(16), v.check(isLetter));
const label = v.optional(v.pipe(v.string(), v.maxLength(100)));
const mediaRef = v.optional(v.pipe(v.string(), v.regex(/^[\da-z:-]{1,64}$/)));
const seat = v.object({ name: label });

const setupSchema = v.object({
  word: v.string(),
  language: v.string(),
  hint: v.optional(v.string()),
  accents: v.optional(v.picklist(['ignore', 'exact'])),
  /** The version of the letter rules. Without it, the first. */
  letters: v.optional(v.literal(2)),
  /** The on-screen keys. Without them, they are the language's alphabet. */
  keys: v.optional(v.pipe(v.array(key), v.maxLength(1000))),
  /** The miss that loses the game. */
  maxMisses: v.optional(count),
  /** A guess uncovers one occurrence, and its letter stays live until it misses. */
  oneAtATime: v.optional(v.boolean()),
  /** The time for the whole word. When it runs out, the move `timeout` is logged. */
  seconds: v.optional(count),
  /** The game cannot be lost. */
  gentle: v.optional(v.boolean()),
  /** Where the word came from: a pack's category, or the title of a set. */
  category: v.optional(v.string()),
  /** The id of the set that it came from, unless that is a pack's category. */
  set: label,
  /** A deck's picture or a photo that shows the word, and a recording that goes with it. */
  face: mediaRef,
  voice: mediaRef,
  /** A picture or a flag that hints at the word, as its id in the packs. */
  picture: v.optional(v.pipe(v.string(), v.regex(/^[\da-f-]{1,64}$/))),
  /** The people or teams who guess in turn. */
  seats: v.optional(v.pipe(v.array(seat), v.minLength(1), v.maxLength(MOST_SEATS))),
});

export type HangmanSetup = v.InferOutput<typeof setupSchema>;

export function parseSetup(input: unknown): Result<HangmanSetup> {
  const setup = parseShape(setupSchema, input);
  if (!setup.ok) return setup;
  const { word, language, letters } = setup.value;
  if (word.length > LONGEST_WORD) return fail('hangman.problem.tooLong', { most: LONGEST_WORD });
  if (!placesOf(word, letters).some((place) => place.isLetter)) {
    return fail(hasChineseCharacter(word) ? 'hangman.problem.chinese' : 'hangman.problem.noLetter');
  }
  if (!LANGUAGE_TAG.test(language)) {
    return fail('hangman.problem.language', { language: excerpt(language) });
  }
  return setup;
}
