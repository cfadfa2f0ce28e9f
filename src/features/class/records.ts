// What a teacher keeps. It all belongs to the teacher's player, and is in their backup.
import * as v from 'valibot';
import { recordOf } from '../../data/declarations.ts';
import { defineRecord } from '../../data/define-record.ts';
import { derivations } from '../../data/door.ts';
import { byField, higher, timesSchema } from '../../data/merges.ts';
import type { Rows } from '../../data/rows.ts';
import { byOutline, changedAt, contentOf, valueOf } from '../../data/stored-record.ts';
import type { RecordKey, StoredRecord } from '../../data/stored-record.ts';
import { pins } from '../../play/pins/records.ts';
import { parseHomework } from '../homework/homework.ts';

const inClass = { player: v.string(), classId: v.string() };

const classSchema = v.object({
  player: v.string(),
  id: v.string(),
  name: v.string(),
  /** The key that opens this class's hand-ins, in hex. */
  secret: v.pipe(v.string(), v.regex(/^[\da-f]{64}$/)),
});

const pupilSchema = v.object({
  ...inClass,
  id: v.string(),
  name: v.string(),
  /** Made for work under a name that is not on the list, or that another device has claimed. */
  unsettled: v.optional(v.picklist(['unknown', 'claimed'])),
  times: timesSchema,
});

/** A letter for each word: r right first time, l right later, m missed, - not reached. */
const marksSchema = v.object({
  outcomes: v.pipe(v.string(), v.regex(/^[rlm-]*$/)),
  /** What was tried in vain, by the word's place. */
  tries: v.record(v.string(), v.array(v.string())),
});

const resultSchema = v.object({
  ...inClass,
  homework: v.string(),
  sender: v.string(),
  seed: v.number(),
  attempt: v.number(),
  /** How many games it holds. */
  games: v.number(),
  fraction: v.number(),
  isFinished: v.boolean(),
  /** Some of it was played in gentle mode. */
  isGentle: v.optional(v.boolean()),
  /** When it first came in. */
  at: v.number(),
  /** By game. */
  marks: v.record(v.string(), marksSchema),
});

const inMatch = { ...inClass, homework: v.string(), game: v.string(), teams: v.number() };

export type SchoolClass = v.InferOutput<typeof classSchema>;
export type StoredPupil = v.InferOutput<typeof pupilSchema>;
export type SentResult = v.InferOutput<typeof resultSchema>;
type Marks = v.InferOutput<typeof marksSchema>;

export interface Pupil extends StoredPupil {
  /** The `sender` of each device that hands in as this pupil. */
  readonly senders: readonly string[];
}

export interface PupilResult extends SentResult {
  readonly pupil: string;
}

const rooms = (): Promise<typeof import('./rooms.ts')> => import('./rooms.ts');

export const classes = defineRecord({
  store: 'classes',
  key: ['player', 'id'],
  schema: classSchema,
  binName: ({ name }) => name,
});

/** A class's pin on the home page is renamed, deleted and restored with it. */
function pinFor(record: StoredRecord): StoredRecord {
  const [, player, id] = record.key;
  const [route, title, at] = [`class/${id}`, valueOf(record)?.name, changedAt(record)];
  if (title === undefined) return { key: pins.keyOf(player, route), deletedAt: at, edits: [] };
  return recordOf('home-pins', { player, route, kind: 'class', title }, at);
}

derivations.set('classes', (door, written) =>
  door.write(written.map(({ after }) => pinFor(after)).map((pin) => ({ ...pin, make: () => pin }))),
);

export const pupils = defineRecord({
  store: 'class-pupils',
  key: ['player', 'classId', 'id'],
  schema: pupilSchema,
  merge: byField,
  belongsTo: 'classes',
  binName: ({ name }) => name,
  holds: workOf,
});

/** Whose work one sender hands in, past and future. */
export const senders = defineRecord({
  store: 'class-senders',
  key: ['player', 'classId', 'sender'],
  schema: v.object({
    ...inClass,
    sender: v.string(),
    pupil: v.string(),
    /** When the teacher said so. A guess from the name has a lower number, and never beats that. */
    settledAt: v.number(),
  }),
  merge: higher('settledAt'),
  belongsTo: 'classes',
});

/** A pupil's senders and their results. */
async function workOf(
  rows: Rows,
  [, player, classId = '', id]: RecordKey,
): Promise<StoredRecord[]> {
  const all = await senders.in(rows).all(player, String(classId));
  const own = all.filter(({ pupil }) => pupil === id).map(({ sender }) => sender);
  const stores = ['class-senders', 'class-results'];
  const found = await Promise.all(stores.map((store) => rows.under([store, player, classId])));
  return found.flat().filter((record) => own.includes(String(contentOf(record)?.sender)));
}

export const assignments = defineRecord({
  store: 'class-homework',
  key: ['player', 'classId', 'id'],
  schema: v.object({ ...inClass, id: v.string(), code: v.string() }),
  belongsTo: 'classes',
  binName({ code }) {
    const parsed = parseHomework(code);
    return parsed.ok ? parsed.value.title : '';
  },
  onGone: async ({ code }): Promise<void> => (await rooms()).forgetRoomOf(code),
});

/** Teams at one screen, in one game. */
export const teamMatches = defineRecord({
  store: 'class-teams',
  key: ['player', 'classId', 'homework', 'game', 'teams'],
  schema: v.object({ ...inMatch, dealt: v.number() }),
  merge: higher('dealt'),
  belongsTo: 'class-homework',
});

/** One for each game that a team has won, so that the wins on two devices add up. */
export const teamWins = defineRecord({
  store: 'class-wins',
  key: ['player', 'classId', 'homework', 'game', 'teams', 'id'],
  schema: v.object({ ...inMatch, id: v.string(), team: v.number() }),
  belongsTo: 'class-homework',
});

/** Each word keeps its worse mark, so playing it again from a backup cannot undo a first try. */
function worseMarks(...sides: readonly (Marks | undefined)[]): Marks {
  const length = Math.max(...sides.map((side) => side?.outcomes.length ?? 0));
  const rank = ({ letter }: { letter: string }): number => '-rlm'.indexOf(letter);
  const words = Array.from({ length }, (_, place) =>
    sides
      .map((side) => ({ letter: side?.outcomes[place] ?? '-', tries: side?.tries[place] ?? [] }))
      .reduce((a, b) =>
        (rank(a) - rank(b) || a.tries.length - b.tries.length || byOutline(a, b)) > 0 ? a : b,
      ),
  );
  const tried = words.flatMap(({ tries }, place) => (tries.length > 0 ? [[place, tries]] : []));
  const tries = Object.fromEntries(tried) as Marks['tries'];
  return { outcomes: words.map(({ letter }) => letter).join(''), tries };
}

/** Two hand-ins of one attempt, as far as the fuller one goes. */
export function fuller(one: SentResult, other: SentResult): SentResult {
  const games = Object.keys({ ...one.marks, ...other.marks });
  const marks = games.map((game) => [game, worseMarks(one.marks[game], other.marks[game])]);
  return {
    ...one,
    attempt: Math.min(one.attempt, other.attempt),
    at: Math.min(one.at, other.at),
    games: Math.max(one.games, other.games),
    fraction: Math.max(one.fraction, other.fraction),
    isFinished: one.isFinished || other.isFinished,
    isGentle: one.isGentle === true || other.isGentle === true,
    marks: Object.fromEntries(marks) as SentResult['marks'],
  };
}

export const results = defineRecord({
  store: 'class-results',
  key: ['player', 'classId', 'homework', 'sender', 'seed'],
  schema: resultSchema,
  merge: fuller,
  belongsTo: 'class-homework',
  async onGone(result): Promise<void> {
    const assignment = await assignments.get(result.player, result.classId, result.homework);
    if (assignment) await (await rooms()).eraseHandIn(assignment.code, result);
  },
});
