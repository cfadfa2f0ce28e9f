// Starts what needs the relay, on any page. Someone who plays alone loads none of it.
import { when } from '../../platform/watching.ts';
import { linkRecords } from '../../relay/link/records.ts';
import { RELAY_URL, waitingRooms } from '../../relay/site.ts';
import { pins } from '../../play/pins/records.ts';
import { withMessages } from '../../ui/loading.tsx';

async function keepRooms(): Promise<void> {
  (await withMessages(import('../together/upkeep.ts'))).keepRooms();
}

async function runLinks(): Promise<void> {
  await import('../backup/all-records.ts');
  (await import('../../relay/link/links.ts')).runLinks();
}

/** Code that cannot be fetched is asked for again when the network is back. */
function start(run: () => Promise<void>): void {
  run().catch(() => addEventListener('online', () => start(run), { once: true }));
}

export function followRelay(): void {
  if (!RELAY_URL) return;
  const hasRooms = (): boolean =>
    pins.current.value.some(({ kind }) => kind === 'room') || waitingRooms().length > 0;
  when(hasRooms, () => start(keepRooms));
  when(
    () => linkRecords.current.value.length,
    () => start(runLinks),
  );
}
