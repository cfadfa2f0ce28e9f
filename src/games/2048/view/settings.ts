import * as v from 'valibot';
import { SIZES } from '../board.ts';

/** Autoplay's pause between moves, in milliseconds. */
export const SPEEDS = { slow: 800, steady: 300, fast: 110, flatOut: 0 } as const;
export type Speed = keyof typeof SPEEDS;

export const settingsSchema = v.object({
  mode: v.optional(v.picklist(['cat', 'classic']), 'cat'),
  size: v.optional(v.picklist(SIZES), 4),
  character: v.optional(v.string(), 'cat'),
  speed: v.optional(v.picklist(Object.keys(SPEEDS) as Speed[]), 'steady'),
  arrowButtons: v.optional(v.boolean(), false),
  allowLandscape: v.optional(v.boolean(), false),
});

export type Settings2048 = v.InferOutput<typeof settingsSchema>;
