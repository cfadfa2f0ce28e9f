// What is done with storage when the app starts.
import { signal } from '@preact/signals';
import { navigate } from '../../platform/navigation.ts';
import { olderStores, UNSAVED_KEY } from '../../data/database.ts';
import { loadPlayers, type Leaving } from '../../data/players.ts';
import { read } from '../../data/reads.ts';
import { readNote } from '../../data/web-storage.ts';
import { closeDialogs } from '../../ui/overlays/overlays.tsx';

/** Long enough after the start that tidying does not compete with the first page. */
const TIDY_DELAY_MILLIS = 10_000;

/** If its code cannot be fetched, what needs it waits for the next visit. */
function allRecords(): Promise<typeof import('../backup/all-records.ts') | undefined> {
  return import('../backup/all-records.ts').catch(() => undefined);
}

/** Until it has been read. It is not among the dialogs that a change of page closes. */
export const leaving = signal<Leaving | undefined>(undefined);

/** Nobody must go on with a page, or answer a question, that has become another player's. */
function tellOfLeaving(left: Leaving): void {
  if (left.isJoined && !left.isElsewhere) return;
  closeDialogs();
  if (!left.isJoined) navigate('', { replace: true });
  leaving.value = left;
}

/** A long history takes a while. The bar has no words, since the player's language is not yet known. */
async function upgradeInSight(): Promise<void> {
  const bar = document.body.appendChild(document.createElement('progress'));
  bar.ariaLabel = document.title;
  bar.style.cssText = 'position:fixed;inset:0;margin:auto';
  try {
    await (await allRecords())?.upgradeDatabase();
  } finally {
    bar.remove();
  }
}

/** Brings in an older version's records, the players, and play that was kept through a reload. */
export async function openStorage(): Promise<void> {
  const isOlder = (await read(olderStores, [])).length > 0;
  if (isOlder) await upgradeInSight();
  await loadPlayers(tellOfLeaving);
  if (readNote('sessionStorage', UNSAVED_KEY)) await (await allRecords())?.resumeUnsavedPlay();
  // An upgrade has bytes that no record names yet.
  if (!isOlder)
    setTimeout(() => void allRecords().then((all) => all?.tidyBin()), TIDY_DELAY_MILLIS);
}
