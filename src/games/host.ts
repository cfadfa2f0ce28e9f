import type { InferOutput } from 'valibot';
import type { WordList } from '../content/lists/list.ts';
import type { PhotoDeck } from '../content/photos/deck.ts';
import type { Player } from '../platform/storage/players.ts';
import type { Settings, SettingsSchema } from '../platform/storage/settings.ts';
import type { GentleLevel } from './gentle.ts';

/** People's own word lists. */
export interface Lists {
  /** The latest to be changed first. */
  all(): Promise<readonly WordList[]>;
  /** Nothing, if the list has been deleted. */
  get(id: string): Promise<WordList | undefined>;
  /** Lets the player choose a list, or bring a new one. Nothing, if they leave without one. */
  pick(options?: { readonly needsHints?: boolean }): Promise<WordList | undefined>;
  /** Opens the file chooser, then the preview. It must be called from a tap or a key. */
  openFile(): Promise<WordList | undefined>;
  /** The list that a link or the lists page sent here, once. Ask when the screen first appears. */
  takeOffered(): WordList | undefined;
}

/** What the photos page sends a game. With no deck, the game goes back to its usual pictures. */
export interface PhotoOffer {
  readonly deck?: PhotoDeck;
  /** Photo with caption, rather than photo with photo. */
  readonly captions?: boolean;
}

/** People's own photos. `content/photos` turns a deck into faces, and draws and names them. */
export interface Photos {
  /** The latest to be changed first. */
  all(): Promise<readonly PhotoDeck[]>;
  /** Nothing, if the deck has been deleted. */
  get(id: string): Promise<PhotoDeck | undefined>;
  /** What the photos page sent here, once. Ask when the screen first appears. */
  takeOffered(): PhotoOffer | undefined;
}

/** What the shell hands a game. */
export interface Host {
  readonly player: Player;
  /** Set in gentle mode: the level to deal the next game at. */
  readonly gentleLevel: GentleLevel | undefined;
  renamePlayer(name: string): void;
  /** This player's settings for this game. The same schema always gives the same object. */
  settings<Schema extends SettingsSchema>(schema: Schema): Settings<InferOutput<Schema>>;

  /** What follows the game's name in the address: `editor` in `#/klotski/editor`, else ''. */
  readonly page: string;
  /** Shows one of the game's pages. Back returns to this one, unless `replace` is set. */
  go(page: string, options?: { readonly replace?: boolean }): void;
  goHome(): void;
  /** Set in a daily puzzle or a challenge, which is one game only. It goes to the player's own. */
  readonly leaveOccasion?: () => void;
  /** Copies a link to a game with this setup and no moves yet. */
  shareSetup(setup: unknown): void;
  readonly lists: Lists;
  readonly photos: Photos;
}
