import type { InferOutput } from 'valibot';
import type { Player } from '../platform/storage/players.ts';
import type { Settings, SettingsSchema } from '../platform/storage/settings.ts';

/** What the shell hands a game. */
export interface Host {
  readonly player: Player;
  renamePlayer(name: string): void;
  /** This player's settings for this game. The same schema always gives the same object. */
  settings<Schema extends SettingsSchema>(schema: Schema): Settings<InferOutput<Schema>>;

  /** What follows the game's name in the address: `editor` in `#/klotski/editor`, else ''. */
  readonly page: string;
  /** Shows one of the game's pages. Back returns to this one, unless `replace` is set. */
  go(page: string, options?: { readonly replace?: boolean }): void;
  goHome(): void;
  /** Copies a link to a game with this setup and no moves yet. */
  shareSetup(setup: unknown): void;
}
