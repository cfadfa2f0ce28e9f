import * as v from 'valibot';
import { unwrap } from '../../engine/result.ts';
import type { Match } from '../../data/backup/merge-players.ts';
import type { Mode } from '../../play/modes/mode.ts';
import { begin, newDevice, openTab, playAll } from '../../play/session/tab.test-support.ts';

export const PICTURE = Uint8Array.from({ length: 9000 }, (_, index) => index * 7);

/** A tab with every declaration loaded, and albums of pictures to stand for any kind with bytes. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- all those modules
export async function openFullTab() {
  const tab = await openTab();
  const all = await import('./all-records.ts');
  const { defineRecord } = await import('../../data/define-record.ts');
  const albums = defineRecord({
    store: 'albums',
    key: ['id'],
    schema: v.object({ id: v.string(), title: v.string(), player: v.optional(v.string()) }),
  });
  const pictures = defineRecord({
    store: 'pictures',
    key: ['album', 'id'],
    schema: v.object({ album: v.string(), id: v.string(), bytes: v.instance(Uint8Array) }),
    belongsTo: { store: 'albums', field: 'album' },
  });
  await tab.loadPlayers();
  // Opened now, so that the tab stays with this device when another is made.
  const db = await tab.database();
  const preview = async (file: Blob): Promise<Match[]> =>
    (await all.proposeMatches(unwrap(await all.openBackup(file)).players)).matches;
  return {
    ...tab,
    ...all,
    db,
    albums,
    pictures,
    preview,
    async backUp(player?: string): Promise<Blob> {
      return unwrap(
        await all.makeBackupFile(all.backupEntries(await all.readableDatabase(), player)),
      );
    },
    async restore(file: Blob, matches?: Match[]): Promise<boolean> {
      const backup = unwrap(await all.openBackup(file));
      return (await all.restore(backup, matches ?? (await preview(file)))).ok;
    },
    async play(
      moves: string,
      player = 'first',
      goal?: number,
      mode?: Partial<Mode>,
    ): Promise<void> {
      const session = await tab.sit(player, {}, mode);
      if (goal) begin(session, { goal });
      playAll(session, moves);
      await tab.flush();
    },
    names: (): string[] => tab.players.value.map((one) => one.name).sort(),
  };
}

export async function device(name = ''): ReturnType<typeof openFullTab> {
  newDevice();
  const tab = await openFullTab();
  if (name) tab.editPlayer('first', { name });
  await tab.flush();
  return tab;
}
