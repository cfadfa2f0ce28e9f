// What needs every kind of record, including those of pages that have not been opened. The glob
// loads their declarations, so this file is itself loaded on demand.
import '../../data/settings.ts';
import '../../data/slot-store.ts';

import.meta.glob('../../**/records.ts', { eager: true });

export { backupText, makeBackupFile } from '../../data/backup/file.ts';
export { propose } from '../../data/backup/matches.ts';
export { openBackup, restore, resumeUnsavedPlay } from '../../data/backup/restore.ts';
export { backupEntries, readableDatabase } from '../../data/backup/take.ts';
export { deleteForGood, readBin, restoreFromBin, tidyBin } from '../../data/bin.ts';
export { deletePlayer, joinPlayers } from '../../data/manage-players.ts';
export { upgradeDatabase } from '../../data/older/upgrade.ts';
