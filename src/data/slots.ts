// Where games are kept. The home page reads these alone, without the games' logs.
import * as v from 'valibot';
import { keysUnder } from './database.ts';
import { readAll } from './reads.ts';

/** A place that holds one game at a time. Its name, `slot`, means nothing to storage. */
export interface Slot {
  readonly player: string;
  readonly game: string;
  readonly slot: string;
  /** Its deal is played once, as a daily puzzle is. Of two attempts, the first to end is kept. */
  readonly once?: boolean | undefined;
}

export const slotSchema = v.pipe(
  v.object({
    player: v.string(),
    game: v.string(),
    slot: v.string(),
    once: v.optional(v.boolean()),
    /** Where two games claim one slot, one waits as a spare for the slot of this name. */
    spareFor: v.optional(v.string()),
    id: v.string(),
    inProgress: v.boolean(),
    ended: v.optional(v.boolean(), false),
    /** Goes up with every change, so a tab can tell that another has played on. */
    revision: v.number(),
    format: v.optional(v.number()),
  }),
  v.transform(({ format, ...slot }) => {
    if (format !== 1) return slot;
    // Format 1 told these by the name: `main`, `daily/DAY`, `main/spare/ID`.
    const [name = '', spare] = slot.slot.split('/spare/');
    return { ...slot, once: name.includes('/'), spareFor: spare && name };
  }),
);

/** A slot, and the game that it points at. */
export type SlotRecord = v.InferOutput<typeof slotSchema>;

export function readSlots(player: string): Promise<SlotRecord[]> {
  return readAll('slots', slotSchema, () => keysUnder(player));
}
