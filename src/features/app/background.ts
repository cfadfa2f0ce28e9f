import { when } from '../../platform/watching.ts';
import { BACKGROUND_WORK } from '../features.ts';

/** Code that cannot be fetched is asked for again when the network is back. */
function start(run: () => Promise<void>): void {
  run().catch(() => addEventListener('online', () => start(run), { once: true }));
}

/** Starts each feature's work that goes on behind any page, once the device has need of it. */
export function runBackgroundWork(): void {
  for (const { isNeeded, run } of BACKGROUND_WORK) when(isNeeded, () => start(run));
}
