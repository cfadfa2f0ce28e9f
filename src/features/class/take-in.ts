// Takes hand-ins in, however they came: opens each, replays its moves and stores the marks.
import { fingerprint } from '../../engine/hash.ts';
import { excerpt, fail, ok, type Result } from '../../engine/result.ts';
import { now } from '../../data/clock.ts';
import { kindOf, recordOf } from '../../data/declarations.ts';
import { apply } from '../../data/feed.ts';
import { madeAt } from '../../data/merges.ts';
import { player } from '../../data/players.ts';
import { changedAt, contentOf, isBinned, outline } from '../../data/stored-record.ts';
import type { Fields, StoredRecord } from '../../data/stored-record.ts';
import { markOf } from '../../play/runs/marks.ts';
import { loadActivities } from '../homework/attempts.ts';
import { openEnvelope, parseEnvelope } from '../homework/hand-in.ts';
import { LOOK, parseHomework, type Homework } from '../homework/homework.ts';
import type { HandIn } from '../homework/records.ts';
import { replayAttempt, type Standing } from '../homework/replay.ts';
import { identityOf, readPupils } from './classes.ts';
import { findByName } from './names.ts';
import { assignments, classes, fuller, pupils, results, senders } from './records.ts';
import type { PupilResult, SchoolClass } from './records.ts';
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

/** A record's value, or why a hand-in for it is refused. */
function needed<T>([record]: readonly StoredRecord<T>[], lacking: string): Result<T> {
  const { merge, binName } = record ? kindOf(record.key) : {};
  const value = contentOf(record as StoredRecord | undefined, merge);
  if (!record || !value) return fail(lacking);
  if (!isBinned(record)) return ok(value as T);
  return fail('class.problem.deleted', { name: excerpt(binName?.(value) ?? '') });
}

/** A record that is later than the one here, which may be a tombstone. */
function after(
  [held]: readonly StoredRecord<unknown>[],
  store: string,
  value: Fields,
): StoredRecord {
  return recordOf(store, value, Math.max(now(), changedAt(held) + 1));
}

/**
 * Whose work this is, and the records that say so if none do yet. The first device to give a listed
 * name is that pupil. Any other waits for the teacher, under an id that every device gives it.
 */
async function pupilFor(
  schoolClass: SchoolClass,
  { sender, name }: HandIn,
): Promise<Result<{ name: string; records: StoredRecord[] }>> {
  const { player: owner, id: classId } = schoolClass;
  const claims = await senders.stored(owner, classId, sender);
  const [claim] = senders.valuesOf(claims);
  const held = claim ? await pupils.stored(owner, classId, claim.pupil) : [];
  if (contentOf(held[0])) {
    const known = needed(held, '');
    return known.ok ? ok({ name: known.value.name, records: [] }) : known;
  }
  const named = findByName(listed(await readPupils(schoolClass)), name);
  const isFree = named?.senders.length === 0;
  const [place, id] = [
    { player: owner, classId },
    isFree ? named.id : `from-${fingerprint(sender)}`,
  ];
  const waiting = { id, name: named?.name ?? name, unsettled: named ? 'claimed' : 'unknown' };
  const settledAt = claim ? claim.settledAt + 1 : 0;
  const records = [after(claims, 'class-senders', { ...place, sender, pupil: id, settledAt })];
  if (!isFree) {
    const gone = await pupils.stored(owner, classId, id);
    records.push(after(gone, 'class-pupils', { ...place, ...waiting, times: madeAt(0) }));
  }
  return ok({ name: waiting.name, records });
}

async function takeOne(text: string, owner: string): Promise<Result<Taken>> {
  const envelope = parseEnvelope(text);
  if (!envelope.ok) return envelope;
  const { classId, homework: id } = envelope.value;
  const own = needed(await classes.stored(owner, classId), 'class.problem.otherClass');
  if (!own.ok) return own;
  const set = needed(await assignments.stored(owner, classId, id), 'class.problem.otherHomework');
  if (!set.ok) return set;
  const [schoolClass, assignment] = [own.value, set.value];
  const parsed = parseHomework(assignment.code);
  if (!parsed.ok) return parsed;
  const opened = openEnvelope(identityOf(schoolClass), parsed.value, envelope.value);
  if (!opened.ok) return opened;
  const [homework, { handIn, receipt }] = [parsed.value, opened.value];
  const { sender, seed, attempt, games } = handIn;
  const pupil = await pupilFor(schoolClass, handIn);
  if (!pupil.ok) return pupil;
  const standing = replayAttempt(homework, await loadActivities(homework), handIn);
  if (!standing.ok) return standing;
  const { fraction, current } = standing.value;
  const result = {
    ...{ player: owner, classId, homework: id, sender, seed, attempt, at: now() },
    ...{ games: games.length, fraction, isFinished: !current },
    isGentle: games.some(({ gentle }) => gentle),
    marks: marksIn(homework, standing.value),
  };
  const stored = await results.stored(owner, classId, id, sender, seed);
  const [held] = results.valuesOf(stored);
  const adds = !held || outline(fuller(held, result)) !== outline(fuller(held, held));
  const changes = [
    ...pupil.value.records,
    ...(adds ? [after(stored, 'class-results', result)] : []),
  ];
  const isRepeat = changes.length === 0;
  if (!isRepeat && !(await apply(changes)).isStored) return fail('class.problem.noRoom');
  return ok({ homework, name: pupil.value.name, isRepeat, receipt });
}

let queue: Promise<unknown> = Promise.resolve();

/**
 * Takes in the hand-in whose code starts this text, for one of the current player's classes. They
 * come in one at a time, so that no name is given twice.
 */
export function takeIn(text: string): Promise<Result<Taken>> {
  const { id } = player.peek();
  const taking = queue.then(() => takeOne(text, id)).catch(() => fail('ui.loadFailed'));
  queue = taking;
  return taking;
}
