import { signal } from '@preact/signals';

/** What the player has switched on. The app keeps it in step with their stored preferences. */
export const switchedOn = signal({
  effects: false,
  music: false,
  readAloud: false,
  letterShortcuts: true,
});
