import { when } from './watching.ts';

/** Work that goes on behind any page. Someone who has no need of it loads none of its code. */
export interface BackgroundWork {
  readonly isNeeded: () => unknown;
  readonly run: () => Promise<void>;
}

/** Code that cannot be fetched is asked for again when the network is back. */
function start(run: BackgroundWork['run']): void {
  run().catch(() => addEventListener('online', () => start(run), { once: true }));
}

export function runInBackground(works: readonly BackgroundWork[]): void {
  for (const { isNeeded, run } of works) when(isNeeded, () => start(run));
}
