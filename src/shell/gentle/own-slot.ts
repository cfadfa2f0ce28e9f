import { gentle } from '../../platform/preferences.ts';

/** Gentle games have a slot of their own, so the switch never costs a game in progress. */
export function ownSlot(): string {
  return gentle.value ? 'gentle' : 'main';
}
