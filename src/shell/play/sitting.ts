import { fingerprint } from '../../engine/hash.ts';
import type { Playthrough } from '../../engine/playthrough.ts';
import { SAVE_FORMAT, type Save } from '../../engine/save.ts';
import { newId } from '../../platform/chance.ts';
import type { Saveable } from '../../platform/storage/autosave.ts';
import type { GameHead } from '../../platform/storage/games.ts';
import type { GameResult } from '../../platform/storage/results.ts';
import { Stopwatch } from './clock.ts';

/** One log in one player's hands, with what its moves cannot show: the time, and any help. */
export class Sitting implements Saveable {
  id: string;
  readonly log: Playthrough;
  readonly stopwatch: Stopwatch;
  result: GameResult | undefined;
  kept = false;
  storedMoves = 0;
  private readonly player: string;
  private hadHelp: boolean;

  constructor(player: string, log: Playthrough, past: Partial<GameHead> = {}) {
    this.player = player;
    this.log = log;
    this.id = past.id ?? newId();
    this.hadHelp = past.helped ?? false;
    this.stopwatch = new Stopwatch(past.millis ?? 0, past.lastMoveAt ?? past.millis ?? 0);
  }

  get moves(): readonly string[] {
    return this.log.moves;
  }

  get inProgress(): boolean {
    return this.log.status === 'playing' && this.moves.length > 0;
  }

  get ended(): boolean {
    return this.log.status !== 'playing';
  }

  get helped(): boolean {
    return this.hadHelp || this.log.summary.helped === true;
  }

  get head(): GameHead {
    const { id, player, log, helped, stopwatch } = this;
    const { millis, lastMoveAt } = stopwatch;
    const length = log.moves.length;
    return { id, player, game: log.rules.id, setup: log.setup, length, helped, millis, lastMoveAt };
  }

  markHelped(): void {
    this.hadHelp = true;
  }

  fork(alreadyCounted: boolean): void {
    this.id = newId();
    // One game has one result. To play on past it is help, as an undo after the end is.
    this.result = alreadyCounted ? undefined : this.result && { ...this.result, id: this.id };
    this.kept = this.result !== undefined;
    if (alreadyCounted) this.markHelped();
  }

  undo(): void {
    this.log.undo();
    this.storedMoves = Math.min(this.storedMoves, this.moves.length);
  }

  /** Gives the game its one result. */
  end(): GameResult {
    const { id, player, game, setup, helped, millis } = this.head;
    const { status, summary } = this.log;
    const outcome = status === 'playing' ? 'left' : status;
    const deal = fingerprint(setup);
    this.kept = true;
    this.result = {
      ...summary,
      id,
      player,
      game,
      deal,
      outcome,
      helped,
      millis,
      endedAt: Date.now(),
    };
    return this.result;
  }

  toSave(): Save {
    const { id, game, setup, helped, millis } = this.head;
    return {
      format: SAVE_FORMAT,
      game,
      setup,
      moves: [...this.moves],
      meta: { id, millis, helped },
    };
  }
}
