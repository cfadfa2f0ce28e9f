// Reads a class, and makes every change to one.
import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import type { ItemSet } from '../../content/sets/set.ts';
import type { Result } from '../../engine/result.ts';
import { newId } from '../../platform/chance.ts';
import { locale } from '../../platform/messages.ts';
import { RELAY_URL } from '../../relay/site.ts';
import { makeIdentity, type Identity } from '../../relay/seal.ts';
import { now } from '../../data/clock.ts';
import { askForLastingStorage } from '../../data/lasting.ts';
import { madeAt, withFields } from '../../data/merges.ts';
import { player } from '../../data/players.ts';
import { classIdOf, makeHomework, parseHomework } from '../homework/homework.ts';
import type { Homework, Terms } from '../homework/homework.ts';
import { assignments, classes, pupils, results, senders } from './records.ts';
import type { Pupil, PupilResult, SchoolClass } from './records.ts';
import { makeWithRoom } from './rooms.ts';

export interface Register extends SchoolClass {
  /** By name. */
  readonly pupils: readonly Pupil[];
  /** The latest first. */
  readonly homework: readonly Homework[];
}

export const REGISTER_RECORDS = [classes, pupils, senders, assignments];
export const RESULT_RECORDS = [results, senders];

export function classRoute(...parts: readonly string[]): string {
  return ['class', ...parts.map(encodeURIComponent)].join('/');
}

export function weekRoute({ teacher, id }: Homework, ...parts: readonly string[]): string {
  return classRoute(classIdOf(teacher), id, ...parts);
}

export function identityOf({ secret }: SchoolClass): Identity {
  return makeIdentity(hexToBytes(secret));
}

/** A name that waits to be settled is left out once its work has been given to another. */
export async function readPupils({ player: owner, id }: SchoolClass): Promise<Pupil[]> {
  const { compare } = new Intl.Collator(locale.peek(), { numeric: true });
  const [all, claims] = await Promise.all([pupils.all(owner, id), senders.all(owner, id)]);
  return all
    .map((pupil) => ({
      ...pupil,
      senders: claims.filter((claim) => claim.pupil === pupil.id).map(({ sender }) => sender),
    }))
    .filter((pupil) => !pupil.unsettled || pupil.senders.length > 0)
    .sort((a, b) => compare(a.name, b.name) || compare(a.unsettled ?? '', b.unsettled ?? ''));
}

/** A class's results, or those of one homework. */
export async function readResults(
  { player: owner, id }: SchoolClass,
  ...homework: [id?: string]
): Promise<PupilResult[]> {
  const [all, claims] = await Promise.all([
    results.all(owner, id, ...homework),
    senders.all(owner, id),
  ]);
  const pupilOf = new Map(claims.map(({ sender, pupil }) => [sender, pupil]));
  return all.map((result) => ({ ...result, pupil: pupilOf.get(result.sender) ?? '' }));
}

async function registerOf(schoolClass: SchoolClass): Promise<Register> {
  const homework = (await assignments.all(schoolClass.player, schoolClass.id))
    .map(({ code }) => parseHomework(code))
    .flatMap((parsed) => (parsed.ok ? parsed.value : []))
    .sort((a, b) => b.setAt - a.setAt);
  return { ...schoolClass, homework, pupils: await readPupils(schoolClass) };
}

/** The current player's classes. */
export async function readRegisters(): Promise<Register[]> {
  const own = await classes.all(player.peek().id);
  return Promise.all(own.sort((a, b) => a.name.localeCompare(b.name)).map(registerOf));
}

export function saveClass(schoolClass: SchoolClass, newNames: readonly string[]): void {
  const { id, name, secret, player: owner } = schoolClass;
  // Adding pupils must not undo a renaming on another device.
  classes.update([owner, id], (old) =>
    old?.name === name ? undefined : { player: owner, id, name, secret },
  );
  const fresh = { player: owner, classId: id, times: madeAt(now()) };
  pupils.put(...newNames.map((one) => ({ ...fresh, id: newId(), name: one })));
  askForLastingStorage();
}

/** A class with a key of its own. It is not stored yet. */
export function newClass(name: string): SchoolClass {
  const { id, secret } = makeIdentity();
  return { id: classIdOf(id), player: player.peek().id, name, secret: bytesToHex(secret) };
}

/** With a relay, the homework gets a room. */
export async function setHomework(
  schoolClass: SchoolClass,
  set: ItemSet,
  terms: Terms,
): Promise<Result<Homework>> {
  const teacher = identityOf(schoolClass).id;
  const head = { ...terms, teacher, className: schoolClass.name, setAt: Date.now() };
  let made = makeHomework(set, head);
  if (made.ok && RELAY_URL)
    made = await makeWithRoom(set, (room) => makeHomework(set, { ...head, room }));
  if (!made.ok) return made;
  const { id, code } = made.value;
  assignments.put({ player: schoolClass.player, classId: schoolClass.id, id, code });
  return made;
}

export function editPupil(
  { player: owner, classId, id }: Pupil,
  changes: { name: string } | { unsettled: undefined },
): void {
  pupils.update([owner, classId, id], (old, at) => old && withFields(old, changes, at));
}

/** Gives a device's work, past and future, to another pupil. */
export function moveSender(sender: string, from: Pupil, to: Pupil): void {
  const { player: owner, classId } = from;
  senders.update(
    [owner, classId, sender],
    (old, settledAt) => old && { ...old, pupil: to.id, settledAt },
  );
  if (from.unsettled && from.senders.length === 1) pupils.discard(owner, classId, from.id);
}
