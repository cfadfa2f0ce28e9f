// Takes hand-ins in, however they came: opens each, replays its moves and stores the marks.
import { fail, ok, type Result } from '../../engine/result.ts';
import { newId } from '../../platform/chance.ts';
import { allOrNothing } from '../../data/define-record.ts';
import { markOf } from '../../play/runs/marks.ts';
import { loadActivities } from '../homework/attempts.ts';
import { openEnvelope, parseEnvelope } from '../homework/hand-in.ts';
import { LOOK, parseHomework, type Homework } from '../homework/homework.ts';
import type { HandIn } from '../homework/records.ts';
import { replayAttempt, type Standing } from '../homework/replay.ts';
import { identityOf, readPupils } from './classes.ts';
import { findByName } from './names.ts';
import { assignments, classes, pupils, results, type Pupil, type PupilResult } from './records.ts';
import { listed } from './table.ts';

const LETTERS = { right: 'r', later: 'l', missed: 'm', skipped: 'm', open: '-' } as const;
/** The most tries kept for one word. More than an alphabet's worth tells a teacher nothing. */
const MOST_TRIES = 30;

export interface Taken {
  readonly homework: Homework;
  readonly name: string;
  /** All of it was here already. */
  readonly isRepeat: boolean;
  readonly receipt: string;
}

function marksIn({ set }: Homework, { activities }: Standing): PupilResult['marks'] {
  const games = activities.filter(({ id }) => id !== LOOK);
  const entries = games.map(({ id, answers }) => {
    const marks = set.items.map((item) => ({ id: item.id, ...markOf(answers, item) }));
    const tried = marks.filter(({ tries }) => tries.length > 0);
    const tries = Object.fromEntries(tried.map((one) => [one.id, one.tries.slice(0, MOST_TRIES)]));
    return [
      id,
      { outcomes: marks.map(({ outcome }) => LETTERS[outcome]).join(''), tries },
    ] as const;
  });
  return Object.fromEntries(entries);
}

/** The first device to give a listed name is that pupil. Any other waits for the teacher. */
function pupilFor(all: readonly Pupil[], classId: string, { sender, name }: HandIn): Pupil {
  const known = all.find(({ senders }) => senders.includes(sender));
  if (known) return known;
  const named = findByName(listed(all), name);
  if (named?.senders.length === 0) return { ...named, senders: [sender] };
  const unsettled = named ? 'claimed' : 'unknown';
  return { id: newId(), classId, name: named?.name ?? name, senders: [sender], unsettled };
}

async function takeOne(text: string): Promise<Result<Taken>> {
  const envelope = parseEnvelope(text);
  if (!envelope.ok) return envelope;
  const { classId, homework: id } = envelope.value;
  const [schoolClass, assignment, all] = await Promise.all([
    classes.get(classId),
    assignments.get(classId, id),
    readPupils(classId),
  ]);
  if (!schoolClass) return fail('class.problem.otherClass');
  if (!assignment) return fail('class.problem.otherHomework');
  const parsed = parseHomework(assignment.code);
  if (!parsed.ok) return parsed;
  const opened = openEnvelope(identityOf(schoolClass), parsed.value, envelope.value);
  if (!opened.ok) return opened;
  const [homework, { handIn, receipt }] = [parsed.value, opened.value];
  const { sender, seed, attempt, games } = handIn;
  const pupil = pupilFor(all, classId, handIn);
  const held = await results.get(classId, id, sender, seed);
  const isRepeat = held !== undefined && held.games >= games.length;
  const taken = ok({ homework, name: pupil.name, isRepeat, receipt });
  if (isRepeat) return taken;
  const standing = replayAttempt(homework, await loadActivities(homework), handIn);
  if (!standing.ok) return standing;
  const { fraction, current } = standing.value;
  const isStored = await allOrNothing(() => {
    if (!all.includes(pupil)) pupils.put(pupil);
    results.put({
      ...{ classId, homework: id, sender, seed, attempt, pupil: pupil.id, at: Date.now() },
      ...{ games: games.length, fraction, isFinished: !current },
      isGentle: games.some(({ gentle }) => gentle),
      marks: marksIn(homework, standing.value),
    });
  });
  return isStored ? taken : fail('class.problem.noRoom');
}

let queue: Promise<unknown> = Promise.resolve();

/** Assigns work to pupils one change at a time, so that no name is given twice and no work is lost. */
export function inTurn<T>(change: () => Promise<T>): Promise<T> {
  const changing = queue.then(change);
  queue = changing.catch(() => undefined);
  return changing;
}

/** Takes in the hand-in whose code starts this text. */
export function takeIn(text: string): Promise<Result<Taken>> {
  return inTurn(() => takeOne(text)).catch(() => fail('ui.loadFailed'));
}
