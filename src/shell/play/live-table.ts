import { batch, computed, signal } from '@preact/signals';
import { Playthrough, replay } from '../../engine/playthrough.ts';
import { fail, ok, unwrap, type Result } from '../../engine/result.ts';
import type { Save } from '../../engine/save.ts';
import type { AnyGame } from '../../games/module.ts';
import type { Clock, GameInPlay, Table } from '../../games/table.ts';
import { Autosave, type News } from '../../platform/storage/autosave.ts';
import {
  readSlot,
  setGameAside,
  type Slot,
  type StoredGame,
} from '../../platform/storage/games.ts';
import { readTallies, setsRecord, withResult, type Tally } from '../../platform/storage/results.ts';
import { exchangeGame } from '../../platform/storage/spares.ts';
import { flush } from '../../platform/storage/writes.ts';
import { createHolds } from './clock.ts';
import { Sitting } from './sitting.ts';

/** How a table reaches its player. */
export interface Voice {
  confirmReplacing(): Promise<boolean>;
  /** A move here came too late: another tab had already played on. */
  overtaken(): void;
  /** Two games claimed the slot, and the one that is not on the table has become a spare. */
  keptBoth(switchGames: () => void): void;
}

/** The `Table` that games are handed: a slot's game, saved at every change. */
export class LiveTable implements Table {
  readonly game = signal<GameInPlay | undefined>(undefined);
  readonly tallies = signal<readonly Tally[]>([]);
  /** The clock runs only while the table is on the page and in sight. */
  readonly watched = signal(false);
  /** The id of another game in progress that waits beside this one. */
  readonly spare = signal<string | undefined>(undefined);
  readonly clock: Clock;
  private readonly definition: AnyGame;
  private readonly slot: Slot;
  private readonly voice: Voice;
  private readonly autosave: Autosave;
  private sitting: Sitting | undefined;
  /** Another tab has played on. Catching up replays the log, so it waits until anyone looks. */
  private behind = false;

  constructor(definition: AnyGame, slot: Slot, voice: Voice) {
    this.definition = definition;
    this.slot = slot;
    this.voice = voice;
    this.autosave = new Autosave(slot, (news) => void this.hear(news));
    this.watched.subscribe((watched) => watched && this.behind && void this.hear('moved'));
    const holds = createHolds();
    this.clock = {
      running: computed(
        () => this.watched.value && !holds.held.value && this.game.value?.status === 'playing',
      ),
      hold: () => holds.hold(),
      save: () => this.autosave.saveClock(),
      since: (moment) => {
        const { millis = 0, lastMoveAt = 0 } = this.sitting?.stopwatch ?? {};
        return moment === 'start' ? millis : millis - lastMoveAt;
      },
    };
    this.clock.running.subscribe((running) => {
      this.sitting?.stopwatch.run(running);
      if (this.sitting && !running) this.autosave.saveClock();
    });
  }

  get inProgress(): boolean {
    return this.game.value !== undefined && this.sitting?.inProgress === true;
  }

  get unsaved(): boolean {
    return this.autosave.unsaved;
  }

  /** Shows whatever the slot holds. If it cannot be read, the game on the table stays. */
  async restore(): Promise<void> {
    const { player, game } = this.slot;
    const known = this.autosave.revision;
    const [held, tallies] = await Promise.all([readSlot(this.slot), readTallies(player, game)]);
    if (!held) return;
    batch(() => {
      this.spare.value = held.spare;
      if (!this.unsaved || held.revision !== known) this.tallies.value = tallies;
      if (held.revision === known) return;
      this.sitting = held.game && this.resume(held.game);
      this.autosave.follow(this.sitting, held.revision);
      this.show('restored');
    });
  }

  /** Makes this game a spare, and goes on with the spare that has this id, or with no game. */
  async exchange(id?: string): Promise<void> {
    this.autosave.saveClock();
    await flush();
    if (this.unsaved || !(await exchangeGame(this.slot, id))) return;
    this.autosave.tellOtherTabs();
    await this.restore();
  }

  close(): void {
    this.autosave.close();
  }

  play(move: string): Result<readonly unknown[]> {
    const played = this.sitting?.log.play(move) ?? fail('engine.problem.gameOver');
    if (played.ok) this.moved('move', played.value);
    return played;
  }

  allows(move: string): boolean {
    return this.game.value !== undefined && this.sitting?.log.allows(move) === true;
  }

  undo(): void {
    if (!this.sitting?.log.canUndo) return;
    if (this.sitting.log.status !== 'playing') {
      const log = unwrap(replay(this.definition.rules, this.sitting.log));
      const { millis } = this.sitting.head;
      this.seat(new Sitting(this.slot.player, log, { millis, helped: true }));
    }
    this.sitting.undo();
    this.moved('undo');
  }

  redo(): void {
    const events = this.sitting?.log.redo();
    if (events) this.moved('redo', events);
  }

  markHelped(): void {
    const game = this.game.peek();
    if (!this.sitting || game?.status !== 'playing' || game.helped) return;
    this.sitting.markHelped();
    this.autosave.save(this.sitting);
    this.game.value = { ...game, helped: true, cause: 'helped', events: [] };
  }

  start(setup: unknown, { helped = false } = {}): void {
    const { rules } = this.definition;
    const log = new Playthrough(rules, unwrap(rules.parseSetup(setup)));
    this.seat(new Sitting(this.slot.player, log, { helped }));
    this.show('started');
  }

  async mayReplace(): Promise<boolean> {
    return !this.inProgress || this.voice.confirmReplacing();
  }

  async startAgain(setup: unknown, options?: { helped?: boolean }): Promise<boolean> {
    if (this.inProgress && !(await this.mayReplace())) return false;
    this.start(setup, options);
    return true;
  }

  open(save: Save): Result<void> {
    const log = replay(this.definition.rules, save);
    if (!log.ok) return log;
    const { millis, helped } = save.meta ?? {};
    this.seat(new Sitting(this.slot.player, log.value, { millis, helped }));
    this.show('opened');
    return ok(undefined);
  }

  toSave(): Save | undefined {
    return this.sitting?.toSave();
  }

  views(): Iterable<unknown> {
    return this.sitting?.log.views() ?? [];
  }

  private async hear(news: News): Promise<void> {
    this.behind = news === 'moved' && !this.watched.peek();
    // With play unsaved, it is the next write that settles whose game the slot holds.
    if (this.behind || (news === 'moved' && this.unsaved)) return;
    if (news === 'overtaken') this.voice.overtaken();
    if (news === 'rescued' && this.sitting?.id !== this.game.peek()?.id) this.show('restored');
    const before = this.spare.peek();
    await this.restore();
    const spare = this.spare.peek();
    if (spare && spare !== before) this.voice.keptBoth(() => void this.exchange(spare));
  }

  private resume(stored: StoredGame): Sitting | undefined {
    const log = replay(this.definition.rules, stored);
    if (!log.ok) {
      setGameAside(stored);
      return undefined;
    }
    const sitting = new Sitting(this.slot.player, log.value, stored);
    sitting.storedMoves = stored.length;
    sitting.kept = log.value.status !== 'playing';
    return sitting;
  }

  private seat(next: Sitting): void {
    const last = this.sitting;
    last?.stopwatch.run(false);
    if (last?.inProgress && this.definition.countsUnfinished) this.count(last);
    this.sitting = next;
    this.autosave.save(next);
  }

  private moved(cause: GameInPlay['cause'], events: readonly unknown[] = []): void {
    const { sitting } = this;
    if (!sitting) return;
    sitting.stopwatch.markMove();
    batch(() => {
      const record = sitting.log.status !== 'playing' && this.count(sitting);
      this.autosave.save(sitting);
      this.show(cause, events, record);
    });
  }

  /** Ends a game and adds it to the totals. True if it beat an earlier best. */
  private count(sitting: Sitting): boolean {
    const result = sitting.end();
    const tallies = this.tallies.peek();
    const tally = tallies.find(({ variant }) => variant === result.variant);
    this.tallies.value = [...tallies.filter((other) => other !== tally), withResult(tally, result)];
    return tally?.best !== undefined && setsRecord(result, tally);
  }

  private show(cause: GameInPlay['cause'], events: readonly unknown[] = [], record = false): void {
    if (!this.sitting) return void (this.game.value = undefined);
    const { id, log, helped, stopwatch } = this.sitting;
    const { setup, view, status, summary, canUndo, canRedo } = log;
    const moveCount = log.moves.length;
    this.game.value = {
      id,
      setup,
      view,
      status,
      summary,
      moveCount,
      cause,
      events,
      canUndo,
      canRedo,
      helped,
      record,
    };
    stopwatch.run(this.clock.running.peek());
  }
}
