// What needs every kind of record, including those of pages that have not been opened. The glob
// loads their declarations, so this file is itself loaded on demand.
import '../../data/players.ts';
import '../../data/settings.ts';

import.meta.glob('../../**/records.ts', { eager: true });

export { upgradeDatabase } from '../../data/format-1.ts';
export { backupText, makeBackupFile } from '../../data/backup/file.ts';
export { deletePlayer, joinPlayers, proposeMatches } from '../../data/backup/merge-players.ts';
export { openBackup, restore, resumeUnsavedPlay } from '../../data/backup/restore.ts';
export { backupEntries, readableDatabase } from '../../data/backup/take.ts';
