import { signal } from '@preact/signals';
import * as v from 'valibot';
import { defineRecord } from '../../data/define-record.ts';

const pinSchema = v.object({
  player: v.string(),
  /** The page that it leads to, after `#/`. */
  route: v.string(),
  kind: v.picklist(['set', 'room', 'homework', 'class', 'challenge']),
  title: v.string(),
  /** In a room: who the player is there. It goes with them to their other devices. */
  person: v.optional(v.string()),
});

export type Pin = v.InferOutput<typeof pinSchema>;

/** Something that waits on a player's home page, such as a room or a set that came by link. */
export const pins = defineRecord({
  store: 'home-pins',
  key: ['player', 'route'],
  schema: pinSchema,
  preloaded: true,
});

/** The routes of pins to sets that this device has never had, such as one shared on another. */
export const routesElsewhere = signal<readonly string[]>([]);

/** Adds a pin, and removes the others of its kind that it replaces. */
export function replacePins(pin: Pin, replaces: (other: Pin) => boolean): void {
  for (const other of pins.current.peek()) {
    const isSibling = other.kind === pin.kind && other.route !== pin.route;
    if (isSibling && replaces(other)) pins.delete(other.player, other.route);
  }
  pins.put(pin);
}
