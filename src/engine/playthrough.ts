import { excerpt, fail, ok, unwrap, type Result } from './result.ts';
import type { DueMove, Played, Rules, Status, Summary } from './rules.ts';

/** A state is kept this often, so an undo replays a few moves however long the log is. */
const CHECKPOINT_GAP = 32;

/** The state after `count` moves. With it, a long log opens without being played through. */
export interface Snapshot<State = unknown> {
  readonly count: number;
  readonly state: State;
}

/** One game: a setup, its log of moves, and the state that they lead to. */
export class Playthrough<Setup = unknown, State = unknown, View = unknown, Event = unknown> {
  readonly rules: Rules<Setup, State, unknown, View, Event>;
  readonly setup: Setup;
  private log: string[] = [];
  private undone: string[] = [];
  /** After a `skipTo` it has gaps, which are filled when they are needed. */
  private readonly checkpoints: State[];
  private state: State;

  constructor(rules: Rules<Setup, State, unknown, View, Event>, setup: Setup) {
    this.rules = rules;
    this.setup = setup;
    this.state = rules.start(setup);
    this.checkpoints = [this.state];
  }

  get moves(): readonly string[] {
    return this.log;
  }

  get status(): Status {
    return this.rules.status(this.state);
  }

  get view(): View {
    return this.rules.view(this.state);
  }

  get summary(): Summary {
    return this.rules.summarise(this.state, this.setup);
  }

  get turn(): number {
    return this.rules.turn?.(this.state) ?? 0;
  }

  get due(): DueMove | undefined {
    return this.status === 'playing' ? this.rules.due?.(this.state) : undefined;
  }

  get progress(): number | undefined {
    return this.rules.progress?.(this.state);
  }

  /** How the game stands for one seat, or without one for the table as a whole. */
  resultFor(seat?: number): { readonly status: Status; readonly summary: Summary } {
    const { rules, state, setup } = this;
    return { status: rules.status(state, seat), summary: rules.summarise(state, setup, seat) };
  }

  get canUndo(): boolean {
    return this.rules.undoable && this.log.length > 0;
  }

  get canRedo(): boolean {
    return this.undone.length > 0;
  }

  get snapshot(): Snapshot<State> {
    const count = this.log.length - (this.log.length % CHECKPOINT_GAP);
    return { count, state: this.stateAfter(count) };
  }

  /** Jumps to a snapshot of the first `moves`, without replaying them. */
  skipTo({ count, state }: Snapshot<State>, moves: readonly string[]): void {
    this.log = moves.slice(0, count);
    this.state = this.checkpoints[count / CHECKPOINT_GAP] = state;
  }

  allows(move: string): boolean {
    return this.attempt(this.state, move).ok;
  }

  play(move: string): Result<readonly Event[]> {
    const played = this.append(move);
    if (played.ok) this.undone = [];
    return played;
  }

  /** Takes the last move off the log and returns it, if the game allows that. */
  undo(): string | undefined {
    const move = this.canUndo ? this.log.pop() : undefined;
    if (move === undefined) return undefined;
    this.undone.push(move);
    this.checkpoints.length = Math.floor(this.log.length / CHECKPOINT_GAP) + 1;
    this.state = this.stateAfter(this.log.length);
    return move;
  }

  redo(): readonly Event[] | undefined {
    const move = this.undone.pop();
    return move === undefined ? undefined : unwrap(this.append(move));
  }

  /** What the player saw after the first `count` moves. */
  viewAfter(count: number): View {
    return this.rules.view(this.stateAfter(count));
  }

  /** What the move at this index of the log did. */
  eventsAt(index: number): readonly Event[] {
    return unwrap(this.attempt(this.stateAfter(index), this.log[index] ?? '')).events;
  }

  /** Everything the player has been shown: the opening view, then one for each move. */
  *views(): Generator<View> {
    let state = this.checkpoints[0] as State;
    yield this.rules.view(state);
    for (const move of this.log) {
      state = unwrap(this.attempt(state, move)).state;
      yield this.rules.view(state);
    }
  }

  private append(move: string): Result<readonly Event[]> {
    const played = this.attempt(this.state, move);
    if (!played.ok) return played;
    this.state = played.value.state;
    this.log.push(move);
    if (this.log.length % CHECKPOINT_GAP === 0) this.checkpoints.push(this.state);
    return ok(played.value.events);
  }

  private attempt(state: State, text: string): Result<Played<State, Event>> {
    const move = this.rules.parseMove(text);
    return move.ok ? this.rules.play(state, move.value) : move;
  }

  private stateAfter(count: number): State {
    let checkpoint = Math.floor(count / CHECKPOINT_GAP);
    while (!(checkpoint in this.checkpoints)) checkpoint--;
    let state = this.checkpoints[checkpoint] as State;
    for (let played = checkpoint * CHECKPOINT_GAP; played < count;) {
      state = unwrap(this.attempt(state, this.log[played++] ?? '')).state;
      if (played % CHECKPOINT_GAP === 0) this.checkpoints[played / CHECKPOINT_GAP] = state;
    }
    return state;
  }
}

/**
 * Checks a setup and its moves by playing them. `onStep` sees the start and each accepted move;
 * a refusal names the move and the reason.
 */
export function replay<Setup, State, View, Event>(
  rules: Rules<Setup, State, unknown, View, Event>,
  log: {
    readonly setup: unknown;
    readonly moves: readonly string[];
    readonly snapshot?: Snapshot<State> | undefined;
  },
  onStep?: (game: Playthrough<Setup, State, View, Event>) => void,
): Result<Playthrough<Setup, State, View, Event>> {
  const setup = rules.parseSetup(log.setup);
  if (!setup.ok) return fail('engine.problem.badSetup', {}, setup.problem);
  const game = new Playthrough(rules, setup.value);
  onStep?.(game);
  if (log.snapshot) game.skipTo(log.snapshot, log.moves);
  for (let index = game.moves.length; index < log.moves.length; index++) {
    const move = log.moves[index] ?? '';
    const played = game.play(move);
    if (!played.ok) {
      const values = { number: index + 1, move: excerpt(move) };
      return fail('engine.problem.refusedMove', values, played.problem);
    }
    onStep?.(game);
  }
  return ok(game);
}
