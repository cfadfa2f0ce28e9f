// What is done with storage when the app starts.
import { navigate } from '../../platform/navigation.ts';
import { playersText as t } from '../../platform/texts.ts';
import { olderStores, UNSAVED_KEY } from '../../data/database.ts';
import { loadPlayers, type Player } from '../../data/players.ts';
import { read } from '../../data/reads.ts';
import { readNote } from '../../data/web-storage.ts';
import { say } from '../../ui/overlays/say.ts';
import { playerName } from '../../play/player-name.ts';

/** Long enough after the start that tidying does not compete with the first page. */
const TIDY_DELAY_MILLIS = 10_000;

/** If its code cannot be fetched, what needs it waits for the next visit. */
function allRecords(): Promise<typeof import('../backup/all-records.ts') | undefined> {
  return import('../backup/all-records.ts').catch(() => undefined);
}

/** Nobody must go on with a page that has become another player's. */
function tellOfLeaving(left: Player, joined: Player | undefined): void {
  if (!joined) navigate('', { replace: true });
  if (!joined) say(t('gone', { name: playerName(left) }));
  else if (left.name) say(t('joined', { name: left.name, other: playerName(joined) }));
}

/** Brings in an older version's records, the players, and play that was kept through a reload. */
export async function openStorage(): Promise<void> {
  const isOlder = (await read(olderStores, [])).length > 0;
  if (isOlder) await (await allRecords())?.upgradeDatabase();
  await loadPlayers(tellOfLeaving);
  if (readNote('sessionStorage', UNSAVED_KEY)) await (await allRecords())?.resumeUnsavedPlay();
  // An upgrade has bytes that no record names yet.
  if (!isOlder)
    setTimeout(() => void allRecords().then((all) => all?.tidyBin()), TIDY_DELAY_MILLIS);
}
