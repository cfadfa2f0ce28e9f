import { ok, type Result } from '../../engine/result.ts';
import { SAVE_FORMAT, type Save } from '../../engine/save.ts';
import type { Table } from '../../games/table.ts';
import { offerSave } from './offers.ts';
import type { Score } from './score.ts';

/** A set deal, such as a day's puzzle. It has a slot of its own, beside the player's own game. */
export interface Occasion {
  readonly slot: string;
  readonly title: string;
  /** Deals it, the first time that it is opened. */
  deal(): Promise<Result<Save>>;
  /** Shows how it went. It settles when the player has finished looking. */
  showResult(score: Score): Promise<unknown>;
}

/**
 * A table whose game cannot be replaced or taken back once over, since the first attempt is the
 * one that counts. Starting another game goes on at the player's own table.
 */
export function pinned(table: Table, game: string, mayLeave: () => boolean): Table {
  const open = (save: Save): Result<void> => ok(mayLeave() ? offerSave(save) : undefined);
  const start: Table['start'] = (setup, meta) =>
    void open({ format: SAVE_FORMAT, game, setup, moves: [], meta: { ...meta } });
  return {
    game: table.game,
    tallies: table.tallies,
    clock: table.clock,
    get inProgress() {
      return table.inProgress;
    },
    play: (move) => table.play(move),
    allows: (move) => table.allows(move),
    undo: () => (table.inProgress ? table.undo() : undefined),
    redo: () => table.redo(),
    markHelped: () => table.markHelped(),
    toSave: () => table.toSave(),
    views: () => table.views(),
    open,
    start,
    mayReplace: () => Promise.resolve(true),
    startAgain(setup, options) {
      start(setup, options);
      return Promise.resolve(false);
    },
  };
}
