// Backing up and restoring as a person meets them: the file, the preview and what is said after.
import { dayAt } from '../../platform/dates.ts';
import { saveFile } from '../../platform/files.ts';
import { explain } from '../../platform/messages.ts';
import { saving, UNSAVED_KEY } from '../../data/database.ts';
import { lacksMedia } from '../../data/media.ts';
import { type Player } from '../../data/players.ts';
import { backupText as t } from '../../platform/texts.ts';
import { tell } from '../../ui/overlays/Dialog.tsx';
import { say } from '../../ui/overlays/say.ts';
import { playerName } from '../../play/player-name.ts';
import {
  backupEntries,
  backupText,
  makeBackupFile,
  openBackup,
  readableDatabase,
  restore,
} from './all-records.ts';
import { confirmRestoring } from './Preview.tsx';
import { lastBackup } from './records.ts';

/** Saves everything, or all that is one player's, as a file. */
export async function saveBackup(player?: Player): Promise<void> {
  const db = await readableDatabase();
  // Before the file is made, since more may arrive meanwhile.
  const isLacking = await lacksMedia(player?.id);
  const file = await makeBackupFile(backupEntries(db, player?.id));
  if (!file.ok) return tell(t('cannotSave'), explain(file.problem));
  const name = player ? playerName(player) : 'backup';
  saveFile(`parlour-${name}-${dayAt()}.jsonl.gz`, file.value, 'application/gzip');
  if (!db) await tell(t('partial'), t('partialText'));
  else if (isLacking) await tell(t('partial'), t('partialMedia'));
  else if (!player) lastBackup.put({ id: 'device', savedAt: Date.now() });
}

/** Shows what a backup holds and who joins whom, then restores it if asked. True if it did. */
export async function offerRestore(file: Blob): Promise<boolean> {
  const backup = await openBackup(file);
  const choices = backup.ok && (await confirmRestoring(backup.value));
  const done = backup.ok ? choices && (await restore(backup.value, choices)) : backup;
  if (!done) return false;
  const count = backup.ok ? backup.value.damaged : 0;
  if (!done.ok) await tell(t('cannotRestore'), explain(done.problem));
  else if (count > 0) await tell(t('restoredPartly'), t('restoredPartlyText', { count }));
  else say(t(done.value > 0 ? 'restored' : 'restoredNothing'));
  return done.ok;
}

/** Reloads the page to reach a lost database again. What is unsaved waits in session storage. */
export async function reloadKeepingPlay(): Promise<void> {
  let text = '';
  for await (const chunk of backupText(backupEntries())) text += chunk;
  try {
    sessionStorage.setItem(UNSAVED_KEY, text);
  } catch {
    return tell(t('cannotKeep'), t('cannotKeepText'));
  }
  // All is kept, so leaving the page need not be confirmed.
  saving.value = 'working';
  location.reload();
}
