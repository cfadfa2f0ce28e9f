import type { Signal } from '@preact/signals';
import type { Status } from '../engine/rules.ts';
import { putGame, type Place, type StoredGame } from './games.ts';
import { putResult, type GameResult } from './results.ts';

/** What a session tells its store. It is a value: nothing in it changes afterwards. */
export interface LogChange {
  readonly log: StoredGame;
  /** The moves before this one are as the store last heard. */
  readonly from: number;
  readonly status: Status;
  /** One for each of this device's players, once the game has ended or been left. */
  readonly results: readonly GameResult[];
}

export interface LogUpdate {
  readonly log: StoredGame | undefined;
  /** If it is over, whoever ended it has kept this player's result. Otherwise the session does. */
  readonly counted?: boolean;
}

/** Where a session's game is kept: a slot on this device, or a room. */
export interface LogStore {
  /**
   * Calls `receive` with what the store holds now, and again at each change from elsewhere. That
   * gives false for a log that the rules refuse.
   */
  open(receive: (update: LogUpdate) => boolean): Promise<void>;
  write(change: LogChange): void;
  /** Only the clock has moved, which nobody else needs to follow. */
  keepTime?(log: StoredGame): void;
  /** The game was last played in another tab or on another device, and the player is not here. */
  readonly isElsewhere?: Signal<boolean>;
  readonly unsaved: boolean;
  close(): void;
}

export function isInProgress({ status, log }: LogChange): boolean {
  return status === 'playing' && log.length > 0;
}

/** A game with a result is kept when another takes its slot. */
export function isFinished({ status, results }: LogChange): boolean {
  return status !== 'playing' || results.length > 0;
}

/** Stores a log and its results, with a copy for each other player at the table, to review. */
export function putChange({ log, results }: LogChange, place: Place, from = 0): void {
  const { branch, endedAt } = place;
  putGame(log, place, from);
  for (const result of results) {
    const { id, player } = result;
    if (player !== log.player) putGame({ ...log, id, player }, { branch, endedAt });
    putResult({ ...result, branch });
  }
}
