// Where two games claim one slot, one of them waits beside it as a spare, so neither is lost.
import { heldIn, keyOf, NO_GAME, seatOf, spareOf, type Held, type Slot } from './games.ts';
import { stamped } from './records.ts';
import { atomically, type Writing } from './transaction.ts';
import { attempt } from './writes.ts';

/** Keeps a slot's game as a spare, if there is any progress in it to keep. */
export async function keepAsSpare(writing: Writing, held: Held): Promise<void> {
  if (!held.inProgress) return;
  await writing.objectStore('slots').put(stamped({ ...held, ...spareOf(seatOf(held), held.id) }));
}

/** Makes the slot's game a spare, and seats the spare with this id, or else no game. */
export function exchangeGame(slot: Slot, id = NO_GAME): Promise<boolean> {
  return attempt((db) =>
    atomically(db, ['slots'], async (writing) => {
      const slots = writing.objectStore('slots');
      const held = await heldIn(slots, slot);
      const spare = await heldIn(slots, spareOf(slot, id));
      if (id !== NO_GAME && !spare) return;
      if (held) await keepAsSpare(writing, held);
      await slots.delete(keyOf(spareOf(slot, id)));
      const revision = (held?.revision ?? 0) + 1;
      await slots.put(stamped({ id, inProgress: false, ...spare, ...slot, revision }));
    }),
  );
}
