import * as v from 'valibot';
import { language as interfaceLanguage } from '../../../platform/messages.ts';
import { playerSettings } from '../../../data/settings.ts';
import { optionsSchema, type HangmanOptions } from '../dealing.ts';

export const LOOKS = ['sea', 'bee', 'desert'] as const;
export type Look = (typeof LOOKS)[number];

export const USUAL_TOOLBAR = ['new', 'hint', 'quit', 'look', 'language'];

const on = v.optional(v.boolean(), true);

export const settingsSchema = v.object({
  ...optionsSchema.entries,
  /** The ids of the sets last played, latest first. */
  recent: v.optional(v.array(v.string()), []),
  look: v.optional(v.picklist(LOOKS), 'sea'),
  showHint: v.optional(v.boolean(), false),
  showToolbar: on,
  showKeys: on,
  showStatus: on,
  toolbar: v.optional(v.array(v.string()), USUAL_TOOLBAR),
  /** Only the shortcuts that were changed, by command. */
  shortcuts: v.optional(v.record(v.string(), v.array(v.string())), {}),
  movesOn: on,
  animations: on,
});

/** How games are dealt and how the screen looks, for the current player. */
export const settings = playerSettings('hangman', settingsSchema);

export function packLanguageOf({ language }: HangmanOptions): string {
  return language || interfaceLanguage.value;
}
