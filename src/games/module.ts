import type { ComponentType } from 'preact';
import type { Result } from '../engine/result.ts';
import type { Rules } from '../engine/rules.ts';
import type { Ease } from './gentle.ts';
import type { Host } from './host.ts';
import type { AnyReviewer } from './review.ts';
import type { GameInPlay, Table } from './table.ts';

/**
 * What the home page knows of a game: its folder's `index.ts`. Its name and one line about it are
 * the messages `cover.name` and `cover.line`.
 */
export interface GameModule {
  readonly id: string;
  readonly accent: string;
  /** Its picture on the home page, drawn in a size container about 3 wide by 2 high. */
  readonly Cover: ComponentType;
  load(): Promise<AnyGame>;
  /** Its folder's `view/variants.ts`, which the progress page loads without the game's screens. */
  variants(): Promise<Variants>;
}

export interface Variants {
  /** A summary's variant in words, such as "8 pairs". */
  readonly variantName: (variant: string) => string;
  /** The stars still held in a variant, for a game whose awards can be reset. */
  readonly starsHeld?: (variant: string) => number;
}

export interface ScreenProps<Setup, View, Event> {
  readonly table: Table<Setup, View, Event>;
  readonly host: Host;
}

/** The rest of a game, loaded when it is opened: its folder's `game.ts`. */
export interface Game<Setup, View, Event> {
  readonly rules: Rules<Setup, unknown, unknown, View, Event>;
  /** Everything under the game's route, inside a `GameFrame`. */
  readonly Screen: ComponentType<ScreenProps<Setup, View, Event>>;
  /** The body of "How to play". */
  readonly Help: ComponentType;
  /** The puzzle for a day such as `2027-01-31`: the same for everyone, for ever. */
  daily(day: string, host: Host): Result<Setup> | Promise<Result<Setup>>;
  /** The whole board in a few sentences, for a screen reader. */
  describe?(view: View, setup: Setup): string;
  /** How a finished gentle game went. */
  easeOf?(game: GameInPlay<Setup, View, Event>): Ease;
  /** A game left unfinished still counts, as a 2048 score does. */
  readonly countsUnfinished?: boolean;
  /** Knowing the deal is help, so a link to one that this player has played is marked so. */
  readonly repeatIsHelp?: boolean;
  /** A setup that starts from this position, offered when the game is too long for a link. */
  positionOf?(view: View, setup: Setup): Setup;
  /** Its part of a review. */
  review?(): Promise<{ readonly reviewer: AnyReviewer }>;
}

export type AnyGame = Game<unknown, unknown, unknown>;

/** Checks that a game's parts fit each other, then hides their types from the shell. */
export function defineGame<Setup, View, Event>(game: Game<Setup, View, Event>): AnyGame {
  return game as unknown as AnyGame;
}
