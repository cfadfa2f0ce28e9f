import type { Problem, Result } from './result.ts';

/** Only a seat can have `drawn`: it shares first place with another. */
export type Status = 'playing' | 'won' | 'drawn' | 'lost';

export interface Played<State, Event> {
  readonly state: State;
  readonly events: readonly Event[];
}

/** A move that nobody presses: a timeout, the computer's pick. */
export interface DueMove {
  readonly move: string;
  /** When it falls due, on the game's clock. */
  readonly millis: number;
  readonly since: 'start' | 'move';
  /** It only saves the player a press, so it is played only where they have asked for that. */
  readonly optional?: boolean;
}

/** A game, as pure functions. None of them changes what it is given. */
export interface Rules<
  Setup = unknown,
  State = unknown,
  Move = unknown,
  View = unknown,
  Event = unknown,
> {
  /** The game's name in saves, routes and messages, and the name of its folder. */
  readonly id: string;
  /** Whether moves may be taken off the log. Never so where a move uncovers a secret. */
  readonly undoable: boolean;
  /** What comes back is plain JSON that parses to itself, because saves store it. */
  parseSetup(input: unknown): Result<Setup>;
  parseMove(text: string): Result<Move>;
  start(setup: Setup): State;
  /** Refuses every move once the game is over. */
  play(state: State, move: Move): Result<Played<State, Event>>;
  /** What the player may know, and nothing else, as plain JSON. */
  view(state: State): View;
  /** With a `seat`, these two tell how the game went for that player alone. */
  status(state: State, seat?: number): Status;
  summarise(state: State, setup: Setup, seat?: number): Summary;
  /** The seat whose turn it is, from 0. A game for one leaves this out. */
  turn?(state: State): number;
  /** The move that falls due by itself, if any. Every device works out the same one. */
  due?(state: State): DueMove | undefined;
  /** How near the end is, from 0 to 1, for a race. It gives no secret away. */
  progress?(state: State): number;
}

/** What is kept of a game for records and progress. */
export interface Summary {
  /** Games of one variant are compared with each other: `8` pairs, `classic-4`, a layout. */
  readonly variant: string;
  /** The figure that matters in this game: mistakes, rounds, moves, score or misses. */
  readonly measure: number;
  /** Which way is better, and whether a game that was not won can hold the record. */
  readonly best: 'lowest-win' | 'highest';
  /** The least that the measure could have been on this deal. Progress is counted from it. */
  readonly par?: number;
  /** From 0 to 3, in games that give stars. */
  readonly stars?: number;
  /** The moves themselves show help, such as a Magic Match. */
  readonly helped?: boolean;
  /** Anything else the game wants back with its result. */
  readonly details?: Readonly<Record<string, string | number>>;
}

/** Suggests moves. It is shown views, never the state or the setup, so it cannot cheat. */
export interface Coach<View = unknown> {
  /** Called with the opening view, then with the view after every move. */
  see(view: View): void;
  /** The move it would make now, or `undefined` if it has none to offer. */
  suggest(): string | undefined;
  /** When it has no move because its search passed a limit: which. */
  refusal?(): Problem | undefined;
}
