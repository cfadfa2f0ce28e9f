import { SAVE_FORMAT } from '../../engine/save.ts';
import type { Host } from '../../games/host.ts';
import { navigate } from '../../platform/navigation.ts';
import { gentle } from '../../platform/preferences.ts';
import { editPlayer, player } from '../../platform/storage/players.ts';
import { playerSettings, type SettingsSchema } from '../../platform/storage/settings.ts';
import { onDemand } from '../../ui/loading.tsx';
import { gentleLevel } from '../gentle/level.ts';
import { photosFor } from '../photos/host-photos.ts';
import { listsFor } from '../words/host-lists.ts';

const settingsBySchema = new WeakMap<SettingsSchema, unknown>();

/** What the shell hands the game with this id. */
export function hostFor(game: string, page: string): Host {
  return {
    player: player.value,
    renamePlayer: (name) => editPlayer(player.value.id, { name }),
    gentleLevel: gentle.value ? gentleLevel(game) : undefined,
    settings(schema) {
      if (!settingsBySchema.has(schema)) settingsBySchema.set(schema, playerSettings(game, schema));
      return settingsBySchema.get(schema) as never;
    },
    page,
    go: (to, options) => navigate(to ? `${game}/${to}` : game, options),
    goHome: () => navigate(''),
    shareSetup: (setup) =>
      onDemand(import('./transfer.tsx'), ({ shareSave }) =>
        shareSave({ format: SAVE_FORMAT, game, setup, moves: [] }),
      ),
    lists: listsFor(game),
    photos: photosFor(game),
  };
}
