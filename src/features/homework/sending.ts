// With a relay, each homework has a room. The teacher writes `homework` (its code), a
// `receipt/…` for each hand-in, and `deleted/…` for each that is deleted. A pupil writes
// `hand-in/…` again after every game, with its code as a file, which the teacher can erase.
import { useEffect } from 'preact/hooks';
import * as v from 'valibot';
import { storedMediaOf } from '../../content/sets/set.ts';
import { explain } from '../../platform/messages.ts';
import { useRoom } from '../../relay/open-rooms.ts';
import { RELAY_URL } from '../../relay/site.ts';
import type { RoomEntry, Room } from '../../relay/room.ts';
import { digestOf } from '../../relay/seal.ts';
import { useTask } from '../../ui/hooks.ts';
import { hasMedia, sharedSets, takeSet } from '../together/shared-sets.ts';
import { makeHandInCode, receiptFor } from './hand-in.ts';
import type { Homework } from './homework.ts';
import { attempts, type Attempt } from './records.ts';

/** Format 2 had the code in the entry itself. */
const sentSchema = v.object({ version: v.string(), code: v.optional(v.string()) });
const textSchema = v.string();

type Sent = RoomEntry<v.InferOutput<typeof sentSchema>>;

/** `undefined` where there is no relay, and the pupil hands in by link. */
export type Sending = 'waiting' | 'sent' | 'received' | undefined;

/** A public name for one version of a hand-in, from which its receipt cannot be worked out. */
export function versionOf(receipt: string): string {
  return digestOf(new TextEncoder().encode(receipt));
}

function deletedIn(room: Room, { teacher }: Homework): string[] {
  return room
    .read('deleted', textSchema)
    .filter(({ device }) => device === room.maker.value?.id || room.holds(device, teacher))
    .map(({ value }) => value);
}

/** The hand-ins that have not been deleted. */
export function sentIn(room: Room, homework: Homework): Sent[] {
  const deleted = deletedIn(room, homework);
  return room.read('hand-in', sentSchema).filter(({ value }) => !deleted.includes(value.version));
}

/** `undefined` if it is taken back before it has come. */
export async function codeOf(room: Room, sent: Sent): Promise<string | undefined> {
  const file = sent.value.code === undefined ? await room.download(sent) : undefined;
  return file?.ok ? new TextDecoder().decode(file.value) : sent.value.code;
}

function send(room: Room, name: string, version: string, code: string): void {
  room.put(name, { version }, { file: new TextEncoder().encode(code) });
}

export function receiptsIn(room: Room): RoomEntry<string>[] {
  return room.read('receipt', textSchema);
}

/** A homework's room code, if this site can reach it. */
export function roomCodeOf({ room }: Homework): string | undefined {
  return RELAY_URL ? room : undefined;
}

export type AttemptId = Pick<Attempt, 'sender' | 'seed'>;

function entryName({ sender, seed }: AttemptId): string {
  return `hand-in/${versionOf(`${sender}/${seed}`)}`;
}

/** Takes this attempt, or all, off the relay, and tells its pupil's device to take it back. */
export function deleteSent(room: Room, only?: AttemptId): void {
  for (const entry of room.read('hand-in', sentSchema)) {
    if (only && entry.name !== entryName(only)) continue;
    room.put(`deleted/${entry.value.version}`, entry.value.version);
    room.erase(entry);
  }
}

/** Erases what the teacher has deleted, and moves this device's hand-ins of format 2 into files. */
function tidySent(room: Room, homework: Homework): void {
  const deleted = deletedIn(room, homework);
  for (const entry of room.read('hand-in', sentSchema)) {
    const [{ version, code }, isOwn] = [entry.value, entry.device === room.device];
    if (deleted.includes(version) && (isOwn || code !== undefined)) room.erase(entry);
    else if (isOwn && code !== undefined) send(room, entry.name, version, code);
  }
}

/** A homework's room, kept clear of the hand-ins that its teacher has deleted. */
export function useHomeworkRoom(homework: Homework): Room | undefined {
  const room = useRoom(roomCodeOf(homework));
  const written =
    room && [room.read('hand-in', sentSchema), room.read('deleted', textSchema)].flat();
  useEffect(() => room && tidySent(room, homework), [room, written?.map(({ at }) => at).join()]);
  return room;
}

/** Sends an attempt that has changed, or notes that the teacher has it. */
function keepSent(room: Room, homework: Homework, attempt: Attempt): void {
  const receipt = receiptFor(attempt);
  if (receiptsIn(room).some(({ value }) => value === receipt)) {
    return attempts.put({ ...attempt, received: true });
  }
  const version = versionOf(receipt);
  if (deletedIn(room, homework).includes(version)) return;
  const isSent = sentIn(room, homework).some(
    ({ device, value }) => device === room.device && value.version === version,
  );
  const code = isSent ? undefined : makeHandInCode(homework, attempt);
  if (code?.ok) send(room, entryName(attempt), version, code.value);
}

/** Why the relay turns this device away, while it does. */
export function useRefusal(homework: Homework): string | undefined {
  const refusal = useRoom(roomCodeOf(homework))?.refusal.value;
  return refusal && explain(refusal);
}

/** Fetches the teacher's photos and recordings, which no link can hold. */
export function useMedia(homework: Homework): void {
  const room = useRoom(roomCodeOf(homework));
  const shared = room && sharedSets(room).find(({ device }) => device === room.maker.value?.id);
  async function fetchMedia(signal: AbortSignal): Promise<void> {
    if (!room || !shared || (await hasMedia(homework.set.items.flatMap(storedMediaOf)))) return;
    await takeSet(room, shared, { signal });
  }
  useTask(fetchMedia, [room, shared?.value.contents]);
}

/** Hands in these attempts for as long as the component is shown, and tells how the last stands. */
export function useSending(homework: Homework, all: readonly Attempt[]): Sending {
  const unreceived = all.filter(({ received }) => !received);
  const room = useHomeworkRoom(homework);
  const receipts = room && receiptsIn(room).map(({ value }) => value);
  useEffect(() => {
    if (room) for (const attempt of unreceived) keepSent(room, homework, attempt);
  }, [room, all, receipts?.join()]);
  const latest = all.at(-1);
  if (latest?.received) return 'received';
  if (!roomCodeOf(homework) || !latest) return undefined;
  const version = versionOf(receiptFor(latest));
  const entry = room && sentIn(room, homework).find(({ value }) => value.version === version);
  return entry?.delivered ? 'sent' : 'waiting';
}
