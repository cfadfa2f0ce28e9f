import { computed, effect, signal, untracked } from '@preact/signals';
import type { Playthrough } from '../../engine/playthrough.ts';
import { ok, type Problem, type Result } from '../../engine/result.ts';
import type { DueMove } from '../../engine/rules.ts';
import type { Save } from '../../engine/save.ts';
import type { GameState } from '../../games/contract.ts';
import { gentle } from '../../data/preferences.ts';
import { resultChanges } from '../../data/results.ts';
import type { Offer } from '../../ui/controls/command.ts';
import { noteEase } from '../gentle/level.ts';
import { dealWith, optionsOf, saveOf, storedOptions } from '../modes/dealing.ts';
import type { Session } from '../modes/mode.ts';
import { Recorder, type Place } from './recorder.ts';

/** A gentle game shows what could be done after this long without a move. */
const IDLE_MILLIS = 12_000;
/** While a move is falling due the time is stored this often, so that a reload gains little. */
const KEEP_TIME_MILLIS = 1000;

/** What a session needs of the page round it. */
export interface SessionPage {
  confirmReplacing(): Promise<boolean>;
  confirmHelp(): Promise<boolean>;
  cannotDeal(problem?: Problem): void;
  /** Goes to the player's own table, and does this there. */
  atOwnTable(task: (session: Session) => Promise<unknown>): void;
}

/** A recorded game, with what its mode lets the player do, and the timers for due moves and prompts. */
export class LiveSession extends Recorder implements Session {
  /** How many of this game's positions the player has been prompted in. */
  private prompts = 0;
  private readonly promptedAt = signal<GameState | undefined>(undefined);
  readonly prompting = computed(
    () => this.promptedAt.value !== undefined && this.promptedAt.value === this.game.value,
  );
  private readonly page: SessionPage;
  private readonly timers: (() => void)[];
  private asking = false;

  constructor(place: Place, page: SessionPage) {
    super(place);
    this.page = page;
    const id = computed(() => this.game.value?.id);
    this.timers = [
      // Or a screen that only follows would run out of time while the player has paused on theirs.
      effect(() => (this.store.isElsewhere?.value ? this.clock.hold() : undefined)),
      effect(() => this.awaitDueMove()),
      effect(() => this.awaitIdle()),
      // Results may come from another device at any time, and a best is judged against them all.
      resultChanges.revision.subscribe(() => this.log && void this.readTallies()),
      id.subscribe(() => (this.prompts = 0)),
    ];
  }

  get gentle(): boolean {
    return gentle.value;
  }

  offers(offer: Offer): boolean {
    if (this.gentle && offer !== 'next' && offer !== 'options') return false;
    if (this.mode.offers.includes(offer)) return true;
    return (offer === 'newGame' || offer === 'next') && this.game.value?.status !== 'playing';
  }

  views(): Iterable<unknown> {
    return this.log?.views() ?? [];
  }

  playDue(): void {
    const { log } = this;
    if (log?.due && this.hasTurn(log)) this.append(log, log.due.move);
  }

  withHelp(give: () => void): void {
    const game = this.game.peek();
    const helpNow = (): void => {
      this.markHelped();
      give();
    };
    if (game?.status !== 'playing' || !game.counts || this.gentle) return helpNow();
    void this.once(async () => {
      if ((await this.page.confirmHelp()) && this.game.peek()?.id === game.id) helpNow();
      return true;
    });
  }

  async mayReplace(): Promise<boolean> {
    return !this.inProgress || this.page.confirmReplacing();
  }

  async deal(
    dealing: Promise<Result<Save> | undefined> = this.mode.deal(this.definition),
  ): Promise<boolean> {
    const dealt = await dealing.catch((error: unknown) => {
      console.error(error);
      this.page.cannotDeal();
      return undefined;
    });
    const opened = dealt?.ok ? this.open(dealt.value, 'started') : dealt;
    if (opened?.ok === false) this.page.cannotDeal(opened.problem);
    return opened?.ok === true;
  }

  next(): Promise<boolean> {
    return this.once(
      async () => this.offers('next') && (await this.mode.next(this).run()) !== false,
    );
  }

  newGame(changes: object = {}): Promise<boolean> {
    const game = this.definition;
    const isKept = this.mode.keepsOptions?.({ ...optionsOf(game), ...changes });
    if (!this.mode.isOwn && !isKept) return this.leaveFor((own) => own.newGame(changes));
    return this.replace(() => {
      storedOptions(game).update(changes);
      return isKept ? this.mode.deal(game) : dealWith(game, { ...optionsOf(game), ...changes });
    });
  }

  start(setup: unknown, { helped = false } = {}): Promise<boolean> {
    if (!this.mode.isOwn) return this.leaveFor((own) => own.start(setup, { helped }));
    return this.replace(() => Promise.resolve(ok(saveOf(this.definition, setup, { helped }))));
  }

  async redeal(): Promise<boolean> {
    const game = this.game.peek();
    const isUntouched = game?.moveCount === 0 && !game.helped;
    return isUntouched && this.offers('next') && this.deal();
  }

  async restart(): Promise<boolean> {
    const { log, definition, mode } = this;
    if (!log) return false;
    const isKnown = log.moves.length > 0 || this.game.peek()?.counts === false;
    // Starting over in mid-game is undoing every move, so help that was given still holds.
    const keepsHelp = log.status === 'playing' && this.game.peek()?.helped === true;
    const helped =
      keepsHelp || (definition.repeatIsHelp === true && isKnown && mode.attempts !== 'free');
    const fresh = Promise.resolve(ok(saveOf(definition, this.seatedSetup, { helped })));
    if (mode.attempts === 'free') return this.deal(fresh);
    if (mode.attempts !== 'one' && !mode.store) return this.replace(() => fresh);
    if (log.status !== 'playing') return this.start(log.setup, { helped });
    // The one attempt goes on, from its first position.
    while (log.canUndo) this.undo();
    return log.moves.length === 0;
  }

  close(): void {
    for (const stop of this.timers) stop();
    this.store.close();
  }

  protected ended(state: GameState, log: Playthrough): void {
    this.mode.onEnd?.(state, log, this.definition);
    if (!this.gentle || state.status === 'playing') return;
    if (!state.isSeated || this.toStored()?.counted) return;
    const { definition, prompts } = this;
    const ease = definition.easeOf?.(state, prompts) ?? 'right';
    noteEase(definition, ease);
  }

  private replace(deal: () => Promise<Result<Save> | undefined>): Promise<boolean> {
    return this.once(async () => (await this.mayReplace()) && this.deal(deal()));
  }

  private leaveFor(task: (session: Session) => Promise<unknown>): Promise<boolean> {
    this.page.atOwnTable(task);
    return Promise.resolve(false);
  }

  /** A second press while the first is being answered or dealt does nothing. */
  private async once(work: () => Promise<boolean>): Promise<boolean> {
    if (this.asking) return false;
    this.asking = true;
    return work().finally(() => (this.asking = false));
  }

  private awaitDueMove(): (() => void) | undefined {
    const due = this.game.value?.due;
    if (!due || !this.clock.running.value || this.gentle) return undefined;
    if (due.optional && !storedOptions(this.definition).value.autoContinue) return undefined;
    let timer: ReturnType<typeof setTimeout>;
    const wait = (): void => {
      const left = this.millisUntil(due);
      timer = setTimeout(left > 0 ? tick : () => this.playDue(), Math.min(left, KEEP_TIME_MILLIS));
    };
    const tick = (): void => {
      if (this.millisUntil(due) === 0) return this.playDue();
      this.keepTime();
      wait();
    };
    untracked(wait);
    return () => clearTimeout(timer);
  }

  private millisUntil({ millis, since }: DueMove): number {
    return Math.max(0, millis - this.clock.since(since));
  }

  private awaitIdle(): (() => void) | undefined {
    const game = this.game.value;
    if (!this.gentle || !this.clock.running.value || game === this.promptedAt.peek())
      return undefined;
    const timer = setTimeout(() => {
      this.prompts++;
      this.promptedAt.value = game;
    }, IDLE_MILLIS);
    return () => clearTimeout(timer);
  }
}
