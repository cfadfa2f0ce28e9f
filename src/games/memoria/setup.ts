import * as v from 'valibot';
import { fail, type Result } from '../../engine/result.ts';
import { parseShape } from '../../engine/shape.ts';
import { LARGE_DECK, SMALL_DECK, THEMES } from './themes.ts';

const FEWEST_CARDS = 2;
const LONGEST_FACE = 200;

const count = v.pipe(v.number(), v.integer(), v.minValue(1));

const schema = v.object({
  theme: v.picklist([...THEMES, 'own']),
  seed: v.pipe(v.number(), v.integer()),
  /** The deck of the theme `own`. The rules only compare these. */
  faces: v.optional(v.array(v.pipe(v.string(), v.nonEmpty(), v.maxLength(LONGEST_FACE)))),
  /** Plays with only this many of the theme's cards. */
  cards: v.optional(count),
  /** As many as there are cards, unless this is fewer. */
  rounds: v.optional(count),
  /** A miss ends a classic game, repeats the round in practice, and is another try if gentle. */
  mode: v.optional(v.picklist(['classic', 'practice', 'gentle'])),
  backwards: v.optional(v.boolean()),
});

export type Setup = v.InferOutput<typeof schema>;
export type Mode = NonNullable<Setup['mode']>;

function mostCards({ theme, faces = [] }: Setup): number {
  if (theme === 'own') return Math.min(faces.length, LARGE_DECK);
  return theme === 'mixed' || theme === 'mono' ? LARGE_DECK : SMALL_DECK;
}

export function cardCount(setup: Setup): number {
  return (
    setup.cards ??
    (setup.theme === 'own' ? Math.min(mostCards(setup), SMALL_DECK) : mostCards(setup))
  );
}

export function roundCount(setup: Setup): number {
  return setup.rounds ?? cardCount(setup);
}

export function parseSetup(input: unknown): Result<Setup> {
  const parsed = parseShape(schema, input);
  if (!parsed.ok) return parsed;
  const { theme, faces } = parsed.value;
  const isDeck = faces && faces.length >= FEWEST_CARDS && new Set(faces).size === faces.length;
  if (theme === 'own' ? !isDeck : faces) return fail('memoria.problem.faces');
  const [cards, most] = [cardCount(parsed.value), mostCards(parsed.value)];
  if (cards < FEWEST_CARDS || cards > most) return fail('memoria.problem.cards', { most });
  if (roundCount(parsed.value) > cards) return fail('memoria.problem.rounds', { most: cards });
  return parsed;
}
