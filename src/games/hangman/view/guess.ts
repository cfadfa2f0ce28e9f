import { playEffect } from '../../../platform/audio/sound.ts';
import { explain } from '../../../platform/messages.ts';
import { say } from '../../../ui/say.ts';
import type { HangmanTable } from './table.ts';

/** Plays a guess, or tells the player why it was refused. */
export function playGuess(table: HangmanTable, text: string): void {
  const played = table.play(`guess ${text}`);
  if (played.ok) return;
  playEffect('refuse');
  say(explain(played.problem));
}
