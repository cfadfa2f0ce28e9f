// Reads a class, and makes every change to one.
import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import { storedMediaOf, type ItemSet } from '../../content/sets/set.ts';
import { ok, type Result } from '../../engine/result.ts';
import { newId } from '../../platform/chance.ts';
import { locale } from '../../platform/messages.ts';
import { forgetRoom, makeRoom, openRoom, RELAY_URL } from '../../relay/open-rooms.ts';
import { makeIdentity, type Identity } from '../../relay/seal.ts';
import { askForLastingStorage } from '../../data/lasting.ts';
import { player } from '../../data/players.ts';
import { pins } from '../../play/pins/records.ts';
import { classIdOf, makeHomework, parseHomework } from '../homework/homework.ts';
import type { Homework, Terms } from '../homework/homework.ts';
import { deleteSent, roomCodeOf } from '../homework/sending.ts';
import { sendSet } from '../together/shared-sets.ts';
import { assignments, classes, pupils, results, teamMatches } from './records.ts';
import type { Pupil, SchoolClass } from './records.ts';

export interface Register extends SchoolClass {
  /** By name. */
  readonly pupils: readonly Pupil[];
  /** The latest first. */
  readonly homework: readonly Homework[];
}

export const REGISTER_RECORDS = [classes, pupils, assignments];

export function classRoute(...parts: readonly string[]): string {
  return ['class', ...parts.map(encodeURIComponent)].join('/');
}

export function weekRoute({ teacher, id }: Homework, ...parts: readonly string[]): string {
  return classRoute(classIdOf(teacher), id, ...parts);
}

export function identityOf({ secret }: SchoolClass): Identity {
  return makeIdentity(hexToBytes(secret));
}

export async function readPupils(classId: string): Promise<Pupil[]> {
  const { compare } = new Intl.Collator(locale.peek(), { numeric: true });
  return (await pupils.all())
    .filter((pupil) => pupil.classId === classId)
    .sort((a, b) => compare(a.name, b.name) || compare(a.unsettled ?? '', b.unsettled ?? ''));
}

async function registerOf(schoolClass: SchoolClass): Promise<Register> {
  const homework = (await assignments.all(schoolClass.id))
    .map(({ code }) => parseHomework(code))
    .flatMap((parsed) => (parsed.ok ? parsed.value : []))
    .sort((a, b) => b.setAt - a.setAt);
  return { ...schoolClass, homework, pupils: await readPupils(schoolClass.id) };
}

/** The current player's classes. */
export async function readRegisters(): Promise<Register[]> {
  const own = (await classes.all()).filter((one) => one.player === player.peek().id);
  return Promise.all(own.sort((a, b) => a.name.localeCompare(b.name)).map(registerOf));
}

export function saveClass(schoolClass: SchoolClass, newNames: readonly string[]): void {
  const { id, name, secret, player: owner } = schoolClass;
  classes.put({ id, name, secret, player: owner });
  pupils.put(...newNames.map((one) => ({ id: newId(), classId: id, name: one, senders: [] })));
  pins.put({ player: owner, route: classRoute(id), kind: 'class', title: name });
  askForLastingStorage();
}

/** A class with a key of its own. It is not stored yet. */
export function newClass(name: string): SchoolClass {
  const { id, secret } = makeIdentity();
  return { id: classIdOf(id), player: player.peek().id, name, secret: bytesToHex(secret) };
}

/** With a relay, the homework gets a room, which also carries the set's photos and recordings. */
export async function setHomework(
  schoolClass: SchoolClass,
  set: ItemSet,
  terms: Terms,
): Promise<Result<Homework>> {
  const teacher = identityOf(schoolClass).id;
  const head = { ...terms, teacher, className: schoolClass.name, setAt: Date.now() };
  let made = makeHomework(set, head);
  if (made.ok && RELAY_URL) {
    const { room, release } = await makeRoom('homework');
    made = makeHomework(set, { ...head, room: room.code });
    const hasMedia = set.items.some((item) => storedMediaOf(item).length > 0);
    const media = hasMedia ? await sendSet(room, set) : ok(undefined);
    const sent = media.ok && made.ok ? room.put('homework', made.value.code) : media;
    release();
    if (!sent.ok) return sent;
  }
  if (made.ok)
    assignments.put({ classId: schoolClass.id, id: made.value.id, code: made.value.code });
  return made;
}

export async function deleteHomework(homework: Homework): Promise<void> {
  const classId = classIdOf(homework.teacher);
  assignments.delete(classId, homework.id);
  for (const { sender, seed } of await results.all(classId, homework.id)) {
    results.delete(classId, homework.id, sender, seed);
  }
  for (const { game, teams } of await teamMatches.all(classId, homework.id)) {
    teamMatches.delete(classId, homework.id, game, teams);
  }
  void forgetRoomOf(homework);
}

/** Clears the hand-ins off the relay first. With no connection, they are left to lapse there. */
async function forgetRoomOf(homework: Homework): Promise<void> {
  const code = roomCodeOf(homework);
  if (!code) return;
  const { room } = await openRoom(code);
  await room.waitFor(room.caughtUp);
  deleteSent(room);
  await room.waitFor(room.delivered);
  await forgetRoom(room);
}

export function deleteClass(register: Register): void {
  classes.delete(register.id);
  pins.delete(register.player, classRoute(register.id));
  for (const homework of register.homework) void forgetRoomOf(homework);
}

export async function deletePupil(register: Register, { id }: Pupil): Promise<void> {
  const work = (await results.all(register.id)).filter(({ pupil }) => pupil === id);
  pupils.delete(id);
  for (const homework of register.homework) {
    const week = work.filter((result) => result.homework === homework.id);
    const code = roomCodeOf(homework);
    if (!code || week.length === 0) continue;
    const { room, release } = await openRoom(code);
    deleteSent(room, week);
    release();
  }
}

/** Gives a device's work, past and future, to another pupil. */
export async function moveSender(sender: string, from: Pupil, to: Pupil): Promise<void> {
  const work = (await results.all(from.classId)).filter((result) => result.sender === sender);
  pupils.update(
    [to.id],
    (old) => old && { ...old, senders: [...new Set([...old.senders, sender])] },
  );
  for (const { classId, homework, seed } of work) {
    results.update([classId, homework, sender, seed], (old) => old && { ...old, pupil: to.id });
  }
  const senders = from.senders.filter((one) => one !== sender);
  if (from.unsettled && senders.length === 0) pupils.delete(from.id);
  else pupils.update([from.id], (old) => old && { ...old, senders });
}
