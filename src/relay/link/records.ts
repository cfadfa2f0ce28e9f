import * as v from 'valibot';
import { defineRecord } from '../../data/define-record.ts';

const linkSchema = v.object({
  /** The secret that the player's devices share. It is the code of their room. */
  key: v.string(),
  player: v.string(),
  /** What this device is called in their list. */
  deviceName: v.string(),
  /** How many times this device has been linked under this key. */
  turn: v.number(),
  /** The devices that are to be left out, as soon as the relay can be reached. */
  removing: v.array(v.string()),
  /** It has something of its own to join to what comes, and sends nothing until that is done. */
  isJoining: v.optional(v.boolean()),
  /** Its key took the place of another, so an earlier recovery sheet no longer works. */
  isRekeyed: v.optional(v.boolean()),
  /** Another device has removed this one. The record stays until the player has been told. */
  isRemoved: v.optional(v.boolean()),
  /** Nothing of the player's lies between these two cursors of the feed. */
  scanned: v.optional(v.tuple([v.number(), v.number()])),
});

export type LinkRecord = v.InferOutput<typeof linkSchema>;

/**
 * A link is the device's, not the player's. So no backup holds its key, and it outlasts the player
 * for long enough to pass their deletion on.
 */
export const linkRecords = defineRecord({
  store: 'links',
  key: ['key'],
  schema: linkSchema,
  preloaded: 'everyone',
  local: true,
});
