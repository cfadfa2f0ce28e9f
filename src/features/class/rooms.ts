// The teacher's side of a homework's room: making it, and clearing what is deleted for good.
import { storedMediaOf, type ItemSet } from '../../content/sets/set.ts';
import { ok, type Result } from '../../engine/result.ts';
import { makeRoom, openRoom, type RoomUse } from '../../relay/open-rooms.ts';
import { parseHomework, type Homework } from '../homework/homework.ts';
import { deleteSent, roomCodeOf, type AttemptId } from '../homework/sending.ts';
import { sendSet } from '../together/shared-sets.ts';

/** The room holds the homework that `make` gives for its code, and the set's photos and recordings. */
export async function makeWithRoom(
  set: ItemSet,
  make: (room: string) => Result<Homework>,
): Promise<Result<Homework>> {
  const { room, release } = await makeRoom({ purpose: 'homework' });
  const made = make(room.code);
  const hasMedia = set.items.some((item) => storedMediaOf(item).length > 0);
  const media = hasMedia ? await sendSet(room, set) : ok(undefined);
  const sent = media.ok && made.ok ? room.put('homework', made.value.code) : media;
  release();
  return sent.ok ? made : sent;
}

/** With no connection, only the hand-ins that this device knows of are erased, once it is back. */
async function withoutSent(code: string, only?: AttemptId): Promise<RoomUse | undefined> {
  const homework = parseHomework(code);
  const roomCode = homework.ok && roomCodeOf(homework.value);
  if (!roomCode) return undefined;
  const use = await openRoom(roomCode);
  await use.room.waitFor(use.room.caughtUp);
  deleteSent(use.room, only);
  return use;
}

export async function eraseHandIn(code: string, result: AttemptId): Promise<void> {
  (await withoutSent(code, result))?.release();
}

export async function forgetRoomOf(code: string): Promise<void> {
  const use = await withoutSent(code);
  use?.room.setLeaving(true);
  use?.release();
}
