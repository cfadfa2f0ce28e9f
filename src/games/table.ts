import type { ReadonlySignal } from '@preact/signals';
import type { Result } from '../engine/result.ts';
import type { Status, Summary } from '../engine/rules.ts';
import type { Save } from '../engine/save.ts';
import type { Tally } from '../platform/storage/results.ts';

/** A game as it stands. A new one of these follows every change. */
export interface GameInPlay<Setup = unknown, View = unknown, Event = unknown> {
  /** Another id is another log. */
  readonly id: string;
  /** Holds secrets: it is for dealing the next game alike, never for drawing. */
  readonly setup: Setup;
  readonly view: View;
  readonly status: Status;
  readonly summary: Summary;
  readonly moveCount: number;
  /** `restored` is from the autosave or another tab; `opened` is from a link, a file or `open`. */
  readonly cause: 'started' | 'restored' | 'opened' | 'move' | 'undo' | 'redo' | 'helped';
  /** What the last move did. Empty unless the cause is a move or a redo. */
  readonly events: readonly Event[];
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly helped: boolean;
  /** It has just ended, and beat an earlier best. */
  readonly record: boolean;
}

/** Time played. It stands still in a hidden tab, behind a dialog, and once the game is over. */
export interface Clock {
  readonly running: ReadonlySignal<boolean>;
  /** Milliseconds since the game began, or since its last move. */
  since(moment: 'start' | 'move'): number;
  /** Stops the clock until what it returns is called. */
  hold(): () => void;
  /** Stores the time now, so that a reload keeps it. */
  save(): void;
}

/** Where one player's game is played. It logs, saves and records; the screens only send moves. */
export interface Table<Setup = unknown, View = unknown, Event = unknown> {
  /** Nothing, until this player's first game is started. */
  readonly game: ReadonlySignal<GameInPlay<Setup, View, Event> | undefined>;
  /** This player's totals, bests and stars, one for each variant played. */
  readonly tallies: ReadonlySignal<readonly Tally[]>;
  readonly clock: Clock;
  /** A move has been made, and the game is not over. */
  readonly inProgress: boolean;

  play(move: string): Result<readonly Event[]>;
  allows(move: string): boolean;
  /** Undoing a game that has ended goes on in a new, helped log: one log has one result. */
  undo(): void;
  redo(): void;
  /** Call it before the move that the help leads to, which may be the last. */
  markHelped(): void;

  /** Starts a new log at once. */
  start(setup: Setup, options?: { readonly helped?: boolean }): void;
  /** Asks the player if that would lose progress. True means go ahead. */
  mayReplace(): Promise<boolean>;
  /** `mayReplace`, then `start`. */
  startAgain(setup: Setup, options?: { readonly helped?: boolean }): Promise<boolean>;
  /** Puts a saved game on the table at once, or says why it cannot be played. */
  open(save: Save): Result<void>;
  toSave(): Save | undefined;
  /** All that the player has been shown, for a coach. */
  views(): Iterable<View>;
}
