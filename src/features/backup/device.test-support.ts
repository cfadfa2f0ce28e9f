import * as v from 'valibot';
import { unwrap } from '../../engine/result.ts';
import type { Proposal } from '../../data/backup/matches.ts';
import type { Choices } from '../../data/backup/restore.ts';
import { newId } from '../../platform/chance.ts';
import type { Mode } from '../../play/modes/mode.ts';
import { begin, newDevice, openTab, playAll } from '../../play/session/tab.test-support.ts';

/** A tab with every declaration loaded, and albums of pictures to stand for any kind with bytes. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- all those modules
export async function openFullTab() {
  const tab = await openTab();
  const all = await import('./all-records.ts');
  const media = await import('../../data/media.ts');
  const { defineRecord } = await import('../../data/define-record.ts');
  const text = v.string();
  const albums = defineRecord({
    store: 'albums',
    key: ['player', 'id'],
    schema: v.object({ player: text, id: text, title: text }),
    binName: ({ title }) => title,
  });
  const pictures = defineRecord({
    store: 'pictures',
    key: ['player', 'album', 'id'],
    schema: v.object({ player: text, album: text, id: text, bytes: text }),
    belongsTo: 'albums',
    binName: ({ id }) => id,
    media: ({ bytes }) => [bytes],
  });
  await (
    await all.upgradeDatabase()
  ).done;
  await tab.loadPlayers();
  // Opened now, so that the tab stays with this device when another is made.
  const db = await tab.database();
  const preview = async (file: Blob): Promise<Proposal> =>
    all.propose(unwrap(await all.openBackup(file)).records);
  return {
    ...{ ...tab, ...all, ...media, db, albums, pictures, preview },
    /** The id of whoever is playing. */
    me: (): string => tab.player.peek().id,
    backUp: async (player?: string): Promise<Blob> =>
      unwrap(await all.makeBackupFile(all.backupEntries(await all.readableDatabase(), player))),
    /** As the preview proposes, but for `choices`. */
    async restore(file: Blob, choices: Choices = {}): Promise<boolean> {
      const { matches, contested } = await preview(file);
      const keeps = contested.map(({ key }) => key);
      return (await all.restore(unwrap(await all.openBackup(file)), { matches, keeps, ...choices }))
        .ok;
    },
    sit: (player = tab.player.peek().id, game = {}, mode = {}) => tab.sit(player, game, mode),
    async play(
      moves: string,
      goal?: number,
      mode?: Partial<Mode>,
      player = tab.player.peek().id,
    ): Promise<void> {
      const session = await tab.sit(player, {}, mode);
      if (goal) begin(session, { goal });
      playAll(session, moves);
      await tab.flush();
      session.close();
    },
    names: (): string[] => tab.players.value.map((one) => one.name).sort(),
  };
}

export async function device(name = ''): ReturnType<typeof openFullTab> {
  newDevice(newId());
  const tab = await openFullTab();
  if (name) tab.editPlayer(tab.me(), { name });
  await tab.flush();
  return tab;
}
