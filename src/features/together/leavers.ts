// A seat is left by giving up, or when another player goes on without it.
import * as v from 'valibot';
import type { Room } from '../../relay/room.ts';

/** The entry `left/TABLE/SEAT`: the member who decided it. It holds in any position. */
const leftSchema = v.object({ by: v.string() });

export interface Leaver {
  readonly seat: number;
  readonly by: string;
}

/** In the order of seats. A seat comes twice if two devices decided it. */
export function readLeavers(
  room: Room,
  table: { id: string; seats: readonly unknown[] },
): Leaver[] {
  const prefix = `left/${table.id}`;
  const entries = room.read(prefix, leftSchema);
  return table.seats.flatMap((_, seat) =>
    entries
      .filter(
        ({ device, name, value }) => name === `${prefix}/${seat}` && value.by.startsWith(device),
      )
      .map(({ value }) => ({ seat, by: value.by })),
  );
}

export function putLeaver(room: Room, id: string, { seat, by }: Leaver): void {
  room.put(`left/${id}/${seat}`, { by });
}
