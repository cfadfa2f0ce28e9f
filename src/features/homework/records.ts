// What a pupil's device keeps.
import * as v from 'valibot';
import { defineRecord } from '../../data/define-record.ts';
import { byOutline } from '../../data/stored-record.ts';

/** Of one game. Any after these are left out of a hand-in. */
export const MOST_MOVES = 2000;
const MOST_GAMES = 1000;

const short = v.pipe(v.string(), v.nonEmpty(), v.maxLength(100));
const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** A finished game. A look through the words is one with no moves. */
const playedSchema = v.object({
  /** The activity, and the ids of the items that it asked. Format 1 has neither, and no setup. */
  activity: v.optional(short),
  items: v.optional(v.array(short)),
  setup: v.optional(v.unknown()),
  moves: v.pipe(v.array(v.string()), v.maxLength(MOST_MOVES)),
  helped: v.optional(v.literal(true)),
  /** It was dealt for a gentle player. */
  gentle: v.optional(v.literal(true)),
});

/** One attempt as far as it has gone. */
export const handInSchema = v.object({
  homework: short,
  /** Random, and the same for all that one player hands in to one class. */
  sender: short,
  name: short,
  /** From 1. */
  attempt: whole,
  seed: whole,
  games: v.pipe(v.array(playedSchema), v.maxLength(MOST_GAMES)),
});

export type Played = v.InferOutput<typeof playedSchema>;
export type HandIn = v.InferOutput<typeof handInSchema>;

const attemptSchema = v.object({
  player: v.string(),
  ...handInSchema.entries,
  /** The id of the last game in `games`, so that it is not added twice. */
  lastGame: v.optional(v.string()),
  /** The teacher has it, as it stands. */
  received: v.optional(v.literal(true)),
});

export type Attempt = v.InferOutput<typeof attemptSchema>;

function furthest(one: Attempt, other: Attempt): Attempt {
  const lead =
    one.games.length - other.games.length ||
    Number(one.received ?? false) - Number(other.received ?? false);
  return (lead || byOutline(one, other)) > 0 ? one : other;
}

export const attempts = defineRecord({
  store: 'homework-attempts',
  // Two devices, or two players who are later joined, may each begin an attempt of one number.
  key: ['player', 'homework', 'attempt', 'seed'],
  schema: attemptSchema,
  merge: furthest,
});

/** Who a player has said that they are, in the class with this key. */
export const enrolments = defineRecord({
  store: 'homework-enrolments',
  key: ['player', 'teacher'],
  schema: v.object({ player: v.string(), teacher: v.string(), sender: short, name: short }),
});
