// With a relay, each homework has a room. The teacher writes `homework` (its code), a
// `receipt/…` for each hand-in, and `deleted/…` for each that is deleted. A pupil writes
// `hand-in/…` again after every game.
import { useEffect } from 'preact/hooks';
import * as v from 'valibot';
import { storedMediaOf } from '../../content/sets/set.ts';
import { RELAY_LIMITS } from '../../engine/relay.ts';
import { RELAY_URL, useRoom } from '../../relay/open-rooms.ts';
import type { RoomEntry, Room } from '../../relay/room.ts';
import { digestOf } from '../../relay/seal.ts';
import { useTask } from '../../ui/hooks.ts';
import { hasMedia, sharedSets, takeSet } from '../together/shared-sets.ts';
import { makeHandInCode, receiptFor } from './hand-in.ts';
import type { Homework } from './homework.ts';
import { attempts, type Attempt } from './records.ts';

export const KEPT_FOR = { days: RELAY_LIMITS.roomIdleDays };

const sentSchema = v.object({ code: v.string(), version: v.string() });

/** `undefined` where there is no relay, and the pupil hands in by link. */
export type Sending = 'waiting' | 'sent' | 'received' | undefined;

/** A public name for one version of a hand-in, from which its receipt cannot be worked out. */
export function versionOf(receipt: string): string {
  return digestOf(new TextEncoder().encode(receipt));
}

export function sentIn(room: Room): RoomEntry<v.InferOutput<typeof sentSchema>>[] {
  return room.read('hand-in', sentSchema);
}

export function receiptsIn(room: Room): RoomEntry<string>[] {
  return room.read('receipt', v.string());
}

/** A homework's room code, if this site can reach it. */
export function roomCodeOf({ room }: Homework): string | undefined {
  return RELAY_URL ? room : undefined;
}

export type AttemptId = Pick<Attempt, 'sender' | 'seed'>;

function entryName({ sender, seed }: AttemptId): string {
  return `hand-in/${versionOf(`${sender}/${seed}`)}`;
}

/** Takes this attempt, or all, off the relay, and tells every device to drop its sealed copy. */
export function deleteSent(room: Room, only?: AttemptId): void {
  for (const entry of sentIn(room).filter(({ name }) => !only || name === entryName(only))) {
    room.put(`deleted/${entry.value.version}`, entry.value.version, KEPT_FOR);
    room.erase(entry);
  }
}

/** A homework's room, kept clear of the hand-ins that its teacher has deleted. */
export function useHomeworkRoom(homework: Homework): Room | undefined {
  const room = useRoom(roomCodeOf(homework));
  const versions = (room?.read('deleted', v.string()) ?? [])
    .filter(({ device }) => device === room?.maker.value?.id)
    .map(({ value }) => value);
  const deleted = room ? sentIn(room).filter(({ value }) => versions.includes(value.version)) : [];
  useEffect(() => deleted.forEach((entry) => room?.erase(entry)));
  return room;
}

/** Sends an attempt that has changed, or notes that the teacher has it. */
function keepSent(room: Room, homework: Homework, attempt: Attempt): void {
  const receipt = receiptFor(attempt);
  if (receiptsIn(room).some(({ value }) => value === receipt)) {
    return attempts.put({ ...attempt, received: true });
  }
  const version = versionOf(receipt);
  const isSent = sentIn(room).some(
    ({ device, value }) => device === room.device && value.version === version,
  );
  const code = isSent ? undefined : makeHandInCode(homework, attempt);
  if (code?.ok) room.put(entryName(attempt), { code: code.value, version }, KEPT_FOR);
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
  const entry = room && sentIn(room).find(({ value }) => value.version === version);
  return entry?.delivered ? 'sent' : 'waiting';
}
