import { batch, signal, type ReadonlySignal } from '@preact/signals';
import { replay, type Playthrough } from '../../engine/playthrough.ts';
import { fail, ok, unwrap, type Result } from '../../engine/result.ts';
import { SAVE_FORMAT, type Save } from '../../engine/save.ts';
import type { Game, GameState, Seat } from '../../games/contract.ts';
import { newId } from '../../platform/chance.ts';
import { setGameAside, type StoredGame } from '../../data/games.ts';
import type { LogStore, LogUpdate } from '../../data/log-store.ts';
import { readTallies, setsRecord, withResult } from '../../data/results.ts';
import type { GameResult, Tally } from '../../data/results.ts';
import { openSnapshots, SNAPSHOT_GAP, type Snapshots } from '../../data/snapshots.ts';
import type { Mode } from '../modes/mode.ts';
import { GameClock } from './clock.ts';
import { notesOf, type LogNotes } from './log-notes.ts';
import { resultFor, resultsOf, seatingIn, seatingOf, seatsIn } from './results.ts';
import { withMove, withSeating, type Seating } from './results.ts';

/** Up to this many moves from elsewhere are shown one by one. More arrive as a restored game. */
const MOST_REPLAYED = 2;

export interface Place {
  readonly definition: Game;
  readonly player: string;
  readonly mode: Mode;
  readonly store: LogStore;
  /** The game is on the page and in sight. */
  readonly watched: ReadonlySignal<boolean>;
}

/**
 * Plays moves by the rules. Each gives a new `game` for the screen and a change for the store, and
 * moves from the store take the same way in.
 */
export abstract class Recorder {
  readonly game = signal<GameState | undefined>(undefined);
  readonly tallies = signal<readonly Tally[]>([]);
  readonly clock: GameClock;
  readonly definition: Game;
  readonly store: LogStore;
  mode: Mode;
  log: Playthrough | undefined;
  private readonly player: string;
  private notes: LogNotes = { id: '', helped: false };
  private info: unknown;
  private seats: readonly Seat[] = [];
  private seating: Seating = [];
  private snapshots: Snapshots | undefined;

  constructor({ definition, player, mode, store, watched }: Place) {
    this.definition = definition;
    this.player = player;
    this.mode = mode;
    this.store = store;
    this.clock = new GameClock(() => watched.value && this.game.value?.status === 'playing');
    this.clock.running.subscribe((running) => {
      this.clock.lap();
      if (!running) this.keepTime();
    });
  }

  protected abstract ended(state: GameState, log: Playthrough): void;

  get inProgress(): boolean {
    const game = this.game.value;
    return game?.status === 'playing' && game.moveCount > 0;
  }

  get seatedSetup(): unknown {
    return this.log && withSeating(this.definition, this.log.setup, this.seating);
  }

  /** Shows whatever the store holds, and follows it from then on. */
  async restore(): Promise<void> {
    const place = `${this.definition.rules.id}/${this.mode.isOwn ? this.mode.slot : ''}`;
    [this.snapshots] = await Promise.all([openSnapshots(place), this.readTallies()]);
    await this.store.open((update) => this.receive(update));
  }

  play(move: string, by?: 'coach'): Result<readonly unknown[]> {
    if (!this.log) return fail('engine.problem.gameOver');
    if (!this.hasTurn(this.log)) return fail('engine.problem.notYourTurn');
    return this.append(this.log, move, by);
  }

  allows(move: string): boolean {
    const { log } = this;
    return this.game.value !== undefined && !!log && this.hasTurn(log) && log.allows(move);
  }

  /** Undoing a game that has ended goes on in a new log, which earns no second result. */
  undo(): void {
    if (!this.log || !this.game.peek()?.canUndo) return;
    const hasEnded = this.log.status !== 'playing';
    if (hasEnded) {
      const helped = this.notes.helped || this.mode.attempts !== 'free';
      const copy = unwrap(replay(this.definition.rules, this.log));
      this.setLog(copy, { ...this.notes, helped, counted: true, id: newId() });
    }
    this.log.undo();
    this.moved(this.log, 'undo', [], hasEnded ? 0 : this.log.moves.length);
  }

  redo(): void {
    const events = this.log?.redo();
    if (this.log && events) this.moved(this.log, 'redo', events);
  }

  markHelped(): void {
    const { log, notes } = this;
    if (log?.status !== 'playing' || notes.helped) return;
    const own = this.game.peek()?.counts && log.summary.best === 'highest';
    this.notes = { ...notes, helped: true, ...(own && { unhelpedMeasure: log.summary.measure }) };
    this.write(log, log.moves.length);
    this.show('helped');
  }

  open(save: Save, cause: 'started' | 'opened' = 'opened'): Result<void> {
    const { definition } = this;
    const dealt = definition.rules.parseSetup(save.setup);
    const setup = dealt.ok ? withSeating(definition, dealt.value) : save.setup;
    const log = replay(definition.rules, { ...save, setup });
    if (!log.ok) return log;
    // A single attempt is at a deal that others play too, so it was made elsewhere.
    const isDealtHere = cause === 'started' && this.mode.attempts !== 'one';
    const { millis = 0, helped = false, given } = save.meta ?? {};
    batch(() => {
      this.leave();
      const id = this.mode.attemptId ?? newId();
      this.setLog(log.value, { id, helped, ...(given === true && { given }) });
      this.seating = seatingOf(seatsIn(definition, unwrap(dealt)), this.player, isDealtHere);
      this.clock.set({ millis, lastMoveAt: millis });
      this.write(log.value, 0);
      this.show(cause);
    });
    return ok(undefined);
  }

  toSave(): Save | undefined {
    if (!this.log) return undefined;
    const { id, game, moves, millis, helped } = this.stored(this.log);
    const setup = withSeating(this.definition, this.log.setup);
    return { format: SAVE_FORMAT, game, setup, moves: [...moves], meta: { id, millis, helped } };
  }

  toStored(): StoredGame | undefined {
    return this.log && this.stored(this.log);
  }

  keepTime(): void {
    if (this.log) this.store.keepTime?.(this.stored(this.log));
  }

  /** Whether this device makes the next move. The computer's fall to the first seat's device. */
  protected hasTurn({ turn }: Playthrough): boolean {
    return this.mode.seats?.includes(this.seats[turn]?.isComputer ? 0 : turn) ?? true;
  }

  protected append(log: Playthrough, move: string, by?: 'coach'): Result<readonly unknown[]> {
    const played = log.play(move);
    if (!played.ok) return played;
    if (by || this.notes.coached) {
      const coached = withMove(this.notes.coached ?? [], log.moves.length - 1, by === 'coach');
      this.notes = { ...this.notes, coached };
    }
    this.moved(log, 'move', played.value);
    return played;
  }

  private receive({ log: stored, counted }: LogUpdate): boolean {
    const before = this.game.peek();
    if (!stored || !this.catchUp(stored)) this.resume(stored);
    const { log } = this;
    const isNew = before?.id !== stored?.id || before?.status === 'playing';
    const isOver = log !== undefined && log.status !== 'playing';
    const goesOn = !isOver && before?.id === stored?.id && before?.status === 'playing';
    if (isOver && isNew && !counted) this.finish(log, log.moves.length);
    // Another tab may have finished games since, or overtaken one that was counted here.
    else if (before && counted && !goesOn) void this.readTallies();
    return log !== undefined;
  }

  /** Plays the moves that another tab or device has added. False if it did anything else. */
  private catchUp(stored: StoredGame): boolean {
    const { log } = this;
    const added = log && stored.id === this.notes.id && stored.moves.slice(log.moves.length);
    if (!added || added.length > MOST_REPLAYED) return false;
    if (log.moves.some((move, index) => move !== stored.moves[index])) return false;
    const wasHelped = this.notes.helped;
    this.notes = notesOf(stored);
    if (added.length === 0 && stored.helped !== wasHelped) this.show('helped');
    return added.every((move) => {
      const played = log.play(move);
      this.clock.set({ millis: stored.lastMoveAt, lastMoveAt: stored.lastMoveAt });
      if (played.ok) this.show('move', played.value);
      return played.ok;
    });
  }

  private resume(stored: StoredGame | undefined): void {
    const snapshot = stored && this.snapshots?.find(stored);
    const log = stored && replay(this.definition.rules, { ...stored, snapshot });
    this.log = undefined;
    if (stored && log?.ok) {
      this.setLog(log.value, notesOf(stored));
      this.seating = seatingIn(this.definition, { ...stored, setup: log.value.setup });
      this.clock.set(stored);
      if (!snapshot) this.snapshots?.keep(stored, log.value);
    } else if (stored) setGameAside(stored);
    this.show('restored');
  }

  private setLog(log: Playthrough, notes: LogNotes): void {
    this.log = log;
    this.notes = notes;
    this.info = this.definition.infoOf(log.setup);
    this.seats = seatsIn(this.definition, log.setup);
  }

  /** The game in progress is about to give way to another. */
  private leave(): void {
    const [log, state] = [this.log, this.game.peek()];
    if (!log || !state || !this.inProgress) return;
    if (this.definition.countsUnfinished?.(log.setup)) this.count(log, log.moves.length);
    this.ended(state, log);
  }

  private moved(
    log: Playthrough,
    cause: GameState['cause'],
    events: readonly unknown[],
    from = log.moves.length - 1,
  ): void {
    this.clock.markMove();
    if (log.status !== 'playing') return this.finish(log, from, cause, events);
    this.write(log, from);
    this.show(cause, events);
  }

  private finish(
    log: Playthrough,
    from: number,
    cause?: GameState['cause'],
    events?: readonly unknown[],
  ): void {
    batch(() => {
      const record = this.count(log, from);
      if (cause) this.show(cause, events, record);
      const state = this.game.peek();
      if (state) this.ended(state, log);
    });
  }

  /** Gives the game its one result, and adds it to the totals. True if it beat an earlier best. */
  private count(log: Playthrough, from: number): boolean {
    const results = resultsOf(this.stored(log), log, this.seating);
    this.write(log, from, results);
    const result = results.find(({ player }) => player === this.player);
    if (!result) return false;
    const tallies = this.tallies.peek();
    const tally = tallies.find(({ variant }) => variant === result.variant);
    this.tallies.value = [...tallies.filter((other) => other !== tally), withResult(tally, result)];
    return tally?.best !== undefined && !result.helped && setsRecord(result, tally);
  }

  private write(log: Playthrough, from: number, results: readonly GameResult[] = []): void {
    const stored = this.stored(log);
    this.store.write({ log: stored, from, status: log.status, results });
    if (from === 0 || log.moves.length % SNAPSHOT_GAP === 0) this.snapshots?.keep(stored, log);
  }

  private stored({ rules, setup, moves, summary }: Playthrough): StoredGame {
    const { player, notes, clock, seating: seats } = this;
    const helped = notes.helped || summary.helped === true;
    const times = { millis: clock.millis, lastMoveAt: clock.lastMoveAt };
    const log = { game: rules.id, setup, moves: [...moves], length: moves.length };
    const isAlone = seats.length === 1 && seats[0] === player;
    return { ...notes, ...log, ...times, player, helped, ...(!isAlone && { seats }) };
  }

  protected async readTallies(): Promise<void> {
    this.tallies.value = await readTallies(this.player, this.definition.rules.id);
  }

  private show(cause: GameState['cause'], events: readonly unknown[] = [], record = false): void {
    const { log, notes, info } = this;
    if (!log) return void (this.game.value = undefined);
    const seat = this.seating.indexOf(this.player);
    const { status, summary } = resultFor(log, this.seats, seat);
    const helped = notes.helped || summary.helped === true;
    const isFinal = status !== 'playing' && this.mode.attempts === 'one';
    this.game.value = {
      ...{ id: notes.id, info, view: log.view, status, summary, moveCount: log.moves.length },
      ...{ cause, events, record, helped, counts: !helped && !notes.given, due: log.due },
      ...{ isSeated: seat >= 0, unhelpedMeasure: notes.unhelpedMeasure },
      myTurn: this.hasTurn(log) && !this.seats[log.turn]?.isComputer,
      canUndo: log.canUndo && !isFinal,
      canRedo: log.canRedo,
    };
  }
}
