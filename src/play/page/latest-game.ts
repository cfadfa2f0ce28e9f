import { signal } from '@preact/signals';

/** Exports the game that was last on screen, once there has been one. */
export const exportLatestGame = signal<(() => void) | undefined>(undefined);
