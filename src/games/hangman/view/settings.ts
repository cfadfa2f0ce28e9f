import * as v from 'valibot';
import type { Settings } from '../../../platform/storage/settings.ts';
import { DEFAULT_MISSES } from '../setup.ts';

export const LOOKS = ['sea', 'bee', 'desert'] as const;
export type Look = (typeof LOOKS)[number];

export const USUAL_TOOLBAR = ['new', 'hint', 'quit', 'look', 'language'];

const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const on = v.optional(v.boolean(), true);
const off = v.optional(v.boolean(), false);

const markSchema = v.object({
  word: v.string(),
  outcome: v.picklist(['won', 'lost', 'skipped']),
  missed: v.array(v.string()),
  helped: v.boolean(),
});

/** How one word of a list went. */
export type Mark = v.InferOutput<typeof markSchema>;

export const settingsSchema = v.object({
  /** Until one is chosen, it is the interface's. */
  language: v.optional(v.string(), ''),
  category: v.optional(v.string(), 'animals'),
  /** The id of the list that words come from, in place of the category. */
  list: v.optional(v.string(), ''),
  recent: v.optional(v.array(v.string()), []),
  /** How far each category has been played through. */
  piles: v.optional(v.record(v.string(), v.object({ seed: whole, size: whole, drawn: whole })), {}),
  /** The last word dealt here, as against one from a link or a friend. */
  dealt: v.optional(v.string(), ''),
  /** The list's words so far. */
  marks: v.optional(v.array(markSchema), []),
  /** The list that gentle mode plays, and the place of its next word. */
  gentleList: v.optional(v.object({ id: v.string(), turn: whole })),

  look: v.optional(v.picklist(LOOKS), 'sea'),
  showHint: off,
  showToolbar: on,
  showKeys: on,
  showStatus: on,
  toolbar: v.optional(v.array(v.string()), USUAL_TOOLBAR),
  /** Only the shortcuts that were changed, by command. */
  shortcuts: v.optional(v.record(v.string(), v.array(v.string())), {}),

  typeAccents: off,
  oneAtATime: off,
  maxMisses: v.optional(v.pipe(whole, v.minValue(1)), DEFAULT_MISSES),
  /** 0 is no time limit. */
  seconds: v.optional(whole, 0),
  movesOn: on,
  animations: on,
});

export type HangmanSettings = Settings<v.InferOutput<typeof settingsSchema>>;
