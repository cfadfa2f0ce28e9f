// What a teacher's device keeps. It all belongs to the teacher's player, and is in their backup.
import * as v from 'valibot';
import { defineRecord } from '../../data/define-record.ts';

const classSchema = v.object({
  id: v.string(),
  player: v.string(),
  name: v.string(),
  /** The key that opens this class's hand-ins, in hex. */
  secret: v.pipe(v.string(), v.regex(/^[\da-f]{64}$/)),
});

const pupilSchema = v.object({
  id: v.string(),
  classId: v.string(),
  name: v.string(),
  /** The `sender` of each device that hands in as this pupil. */
  senders: v.array(v.string()),
  /** Made for work under a name that is not on the list, or that another device has claimed. */
  unsettled: v.optional(v.picklist(['unknown', 'claimed'])),
});

/** A letter for each word: r right first time, l right later, m missed, - not reached. */
const marksSchema = v.object({
  outcomes: v.pipe(v.string(), v.regex(/^[rlm-]*$/)),
  /** What was tried in vain, by the word's place. */
  tries: v.record(v.string(), v.array(v.string())),
});

const resultSchema = v.object({
  classId: v.string(),
  homework: v.string(),
  sender: v.string(),
  seed: v.number(),
  attempt: v.number(),
  pupil: v.string(),
  /** How many games it holds. A hand-in with no more than this is a repeat. */
  games: v.number(),
  fraction: v.number(),
  isFinished: v.boolean(),
  /** Some of it was played in gentle mode. */
  isGentle: v.optional(v.boolean()),
  /** When it came in. */
  at: v.number(),
  /** By game. */
  marks: v.record(v.string(), marksSchema),
});

const matchSchema = v.object({
  classId: v.string(),
  homework: v.string(),
  game: v.string(),
  teams: v.number(),
  /** How many games have been dealt. */
  dealt: v.number(),
  /** Games won, by team. */
  wins: v.array(v.number()),
});

export type TeamMatch = v.InferOutput<typeof matchSchema>;
export type SchoolClass = v.InferOutput<typeof classSchema>;
export type Pupil = v.InferOutput<typeof pupilSchema>;
export type PupilResult = v.InferOutput<typeof resultSchema>;

const ofClass = { store: 'classes', field: 'classId' } as const;

export const classes = defineRecord({
  store: 'classes',
  key: ['id'],
  schema: classSchema,
});

export const pupils = defineRecord({
  store: 'class-pupils',
  key: ['id'],
  schema: pupilSchema,
  belongsTo: ofClass,
});

export const assignments = defineRecord({
  store: 'class-homework',
  key: ['classId', 'id'],
  schema: v.object({ classId: v.string(), id: v.string(), code: v.string() }),
  belongsTo: ofClass,
});

/** The running score of teams at one screen, in one game. */
export const teamMatches = defineRecord({
  store: 'class-teams',
  key: ['classId', 'homework', 'game', 'teams'],
  schema: matchSchema,
  belongsTo: ofClass,
});

export const results = defineRecord({
  store: 'class-results',
  key: ['classId', 'homework', 'sender', 'seed'],
  schema: resultSchema,
  belongsTo: { store: 'class-pupils', field: 'pupil' },
});
