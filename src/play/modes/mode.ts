import type { ComponentType } from 'preact';
import type { Playthrough } from '../../engine/playthrough.ts';
import type { Result } from '../../engine/result.ts';
import type { Save } from '../../engine/save.ts';
import type { Game, GameSession, GameState } from '../../games/contract.ts';
import type { StoredGame } from '../../data/games.ts';
import type { LogStore } from '../../data/log-store.ts';
import type { Slot } from '../../data/slots.ts';
import type { Command, Offer } from '../../ui/controls/command.ts';

/** Why a game is being played: as one's own, a day's puzzle, a level, in a room. */
export interface Mode {
  /** Where its game is kept among this player's games of this kind. Only the mode reads the name. */
  readonly slot: string;
  /** A store other than that slot on this device. */
  readonly store?: () => LogStore;
  readonly title?: string;
  /** Follows the title in what is shared, such as a puzzle's date. */
  readonly subtitle?: string;
  /** The player's own table, where links open and new games start. */
  readonly isOwn?: boolean;
  /** What is offered during play. Once the game is over, so are `newGame` and `next`. */
  readonly offers: readonly Offer[];
  /**
   * `one`: the first attempt counts, and cannot be replaced or taken back once it is over.
   * `free`: an undo after the end costs nothing.
   */
  readonly attempts?: 'one' | 'free';
  /** Its slot holds one deal after another, each with an attempt of its own. */
  readonly isSeries?: boolean;
  /** The id of a single attempt, so that it is one attempt on all of a player's devices. */
  readonly attemptId?: string;
  /** The seats that this device plays. Without it, all. */
  readonly seats?: readonly number[];
  /** Deals when the store holds no game, and at `session.deal()`. `undefined` leaves it empty. */
  deal(game: Game): Promise<Result<Save> | undefined>;
  /** Whether a new game with these options is dealt here, not at the player's own table. */
  keepsOptions?(options: object): boolean;
  /** Awaited before the page shows the game on the table, which it may replace. */
  beforeShown?(session: Session): Promise<unknown>;
  /** Called each time that the player comes to the page. */
  onOpen?(session: Session): Promise<unknown>;
  /** Called once when a game ends here, or is left in progress for another. */
  onEnd?(state: GameState, log: Playthrough, game: Game): void;
  /** The ending's one obvious step. */
  next(session: Session): NextStep;
  /** Takes the place of the word Share. */
  readonly shareLabel?: string;
  /** The page that Share links to. Without it, a challenge on this deal. */
  shareRoute?(session: Session): string | undefined;
  /** Under the top bar: how far a run has come, or who is in the room. */
  readonly Banner?: ComponentType<{ readonly session: Session }>;
  /** Added to the menu while the game is in play. */
  readonly commands?: readonly Command[];
  /** Inside the ending, such as results side by side. */
  readonly Ending?: ComponentType<{ readonly session: Session }>;
}

/** Where a player's game in this mode is kept. */
export function slotOf(player: string, game: Game, mode: Mode): Slot {
  const once = mode.attempts === 'one' && !mode.isSeries;
  return { player, game: game.rules.id, slot: mode.slot, once };
}

export interface NextStep {
  readonly label: string;
  /** It stays on this page, so a game may take it by itself after a pause. */
  readonly inPlace?: boolean;
  /** False, or a promise of it, means that the player chose to stay. */
  run(): unknown;
}

/** A session as a mode sees it, secrets and all. */
export interface Session extends GameSession {
  readonly definition: Game;
  readonly mode: Mode;
  readonly log: Playthrough | undefined;
  /** The log's setup with the ids of those seated, to deal again from. It is never sent. */
  readonly seatedSetup: unknown;
  /** Puts a new deal on the table at once: the mode's, or this one. It says why if it cannot. */
  deal(dealing?: Promise<Result<Save> | undefined>): Promise<boolean>;
  /** Asks the player if a new game would lose progress. True means go ahead. */
  mayReplace(): Promise<boolean>;
  /** Puts a saved game on the table at once, or says why it cannot be played. */
  open(save: Save): Result<void>;
  /** The game as it may leave the device: it holds no player's id. */
  toSave(): Save | undefined;
  toStored(): StoredGame | undefined;
  /** Marks a game in play as helped, without asking. */
  markHelped(): void;
}
