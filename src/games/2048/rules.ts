import { randomFor, type Random } from '../../engine/random.ts';
import { excerpt, fail, ok, type Result } from '../../engine/result.ts';
import type { Played, Rules, Status, Summary } from '../../engine/rules.ts';
import {
  boardOf,
  cat,
  codesOf,
  countOf,
  placesOf,
  rowAndColumn,
  tilesOf,
  withCell,
  type Board,
  type Place,
} from './board.ts';
import {
  isFairDeal,
  isMet,
  modeOf,
  newTile,
  parseSetup,
  USUAL_APPETITE,
  USUAL_GOAL,
  type Goal,
  type Level,
  type Setup,
} from './setup.ts';
import { canSlide, DIRECTIONS, slide, type Direction, type SlideEvent } from './slide.ts';

/** The least tile that calls a new Cat. */
const CAT_CALLING_TILE = 128;

export interface State {
  readonly setup: Setup;
  readonly board: Board;
  readonly score: number;
  readonly turn: number;
  /** The highest tile so far, even if it has since been eaten. */
  readonly highest: number;
  readonly catsFed: number;
  /** While a Cat waits to arrive: where the tiles that called it are now. */
  readonly callers: readonly Place[];
  readonly stuck: boolean;
  /** How often a gentle game has had to make room. */
  readonly rescues: number;
}

export interface View {
  readonly board: Board;
  readonly score: number;
  readonly highest: number;
  readonly goal: number;
  readonly catsFed: number;
  readonly level?: Goal;
}

export type Event =
  | SlideEvent
  | { readonly type: 'tile-added'; readonly at: Place; readonly value: number }
  | { readonly type: 'cat-arrived'; readonly at: Place }
  | { readonly type: 'room-made'; readonly value: number }
  | { readonly type: 'goal-reached'; readonly value: number };

type Step = Played<State, Event>;

function goalOf({ setup }: State): number {
  return setup.goal ?? USUAL_GOAL;
}

function status(state: State): Status {
  const { level } = state.setup;
  if (level && isMet(level.aim, state.board)) return 'won';
  if (level) return state.stuck || state.turn >= level.moves ? 'lost' : 'playing';
  const reached = state.highest >= goalOf(state);
  if (reached && (state.stuck || state.setup.gentle || state.setup.race)) return 'won';
  return state.stuck ? 'lost' : 'playing';
}

/** A new highest tile calls a Cat if none is there. That tile is tracked until the Cat arrives. */
function callersAfter(state: State, board: Board, events: readonly SlideEvent[]): Place[] {
  const highest = Math.max(...tilesOf(board));
  const calls = state.setup.cats && highest > state.highest && highest >= CAT_CALLING_TILE;
  if (calls && countOf(board, 'cat') === 0) return placesOf(board, highest);
  const moves = events.filter((event) => 'from' in event);
  return state.callers.map((place) => moves.find(({ from }) => from === place)?.to ?? place);
}

function moveTiles(state: State, direction: Direction): Step | undefined {
  const slid = slide(state.board, direction);
  if (!slid) return undefined;
  const { board, gained, events } = slid;
  const highest = Math.max(state.highest, ...tilesOf(board));
  const reached = !state.setup.level && state.highest < goalOf(state) && highest >= goalOf(state);
  return {
    state: {
      ...state,
      board,
      highest,
      score: state.score + gained,
      turn: state.turn + 1,
      catsFed: state.catsFed + events.filter(({ type }) => type === 'cat-exploded').length,
      callers: callersAfter(state, board, events),
    },
    events: reached ? [...events, { type: 'goal-reached', value: highest }] : events,
  };
}

/** The move so far, and then one more thing that happens in it. */
function followedBy({ state, events }: Step, event: Event, changes: Partial<State>): Step {
  return { state: { ...state, ...changes }, events: [...events, event] };
}

function addTile(step: Step, random: Random): Step {
  const value = newTile(random);
  const at = random.pick(placesOf(step.state.board, 0));
  const board = withCell(step.state.board, at, value);
  const highest = Math.max(step.state.highest, value);
  return followedBy(step, { type: 'tile-added', at, value }, { board, highest });
}

function admitCat(step: Step, random: Random): Step {
  const { board, callers, setup } = step.state;
  if (callers.length === 0) return step;
  const clear = placesOf(board, 0).filter((place) => {
    const [row, column] = rowAndColumn(place, board.length);
    return callers
      .map((caller) => rowAndColumn(caller, board.length))
      .every((caller) => caller[0] !== row && caller[1] !== column);
  });
  if (clear.length === 0) return step;
  const at = random.pick(clear);
  const withCat = withCell(board, at, cat(setup.appetite ?? USUAL_APPETITE));
  return followedBy(step, { type: 'cat-arrived', at }, { board: withCat, callers: [] });
}

/** With no move left the game ends, unless it is gentle: then the smallest tiles make room. */
function checkRoom(step: Step): Step {
  const { state } = step;
  if (canSlide(state.board)) return step;
  if (!state.setup.gentle) return { ...step, state: { ...state, stuck: true } };
  const value = Math.min(...tilesOf(state.board));
  const board = boardOf(codesOf(state.board).map((cell) => (cell === value ? 0 : cell)));
  return followedBy(step, { type: 'room-made', value }, { board, rescues: state.rescues + 1 });
}

function play(state: State, direction: Direction): Result<Step> {
  if (status(state) !== 'playing') return fail('engine.problem.gameOver');
  const moved = moveTiles(state, direction);
  if (!moved) return fail('2048.problem.nothingMoves');
  if (state.setup.level)
    return ok({ ...moved, state: { ...moved.state, stuck: !canSlide(moved.state.board) } });
  // Each turn has its own stream, so undoing a move and making it again brings the same tile.
  const random = randomFor(state.setup.seed, 'turn', state.turn);
  return ok(checkRoom(admitCat(addTile(moved, random), random)));
}

function view(state: State): View {
  const { board, score, highest, catsFed, turn } = state;
  const { level } = state.setup;
  const shown = { board, score, highest, goal: goalOf(state), catsFed };
  return level ? { ...shown, level: { aim: level.aim, movesLeft: level.moves - turn } } : shown;
}

/** Three stars for the fewest moves, and two for at most two more. */
function summariseLevel(state: State, { par }: Level): Summary {
  const summary = { variant: 'level', measure: state.turn, best: 'lowest-win' } as const;
  // A level laid out by hand has no par to be compared by.
  if (par === undefined) return { ...summary, variant: 'custom-level' };
  const stars = state.turn <= par ? 3 : state.turn <= par + 2 ? 2 : 1;
  return { ...summary, par, stars: status(state) === 'won' ? stars : 0 };
}

function summarise(state: State, setup: Setup): Summary {
  if (setup.level) return summariseLevel(state, setup.level);
  const helped = !isFairDeal(setup);
  if (setup.race)
    return { variant: `race-${goalOf(state)}`, measure: state.turn, best: 'lowest-win', helped };
  return {
    variant: `${setup.gentle ? 'gentle' : modeOf(setup)}-${setup.board.length}`,
    measure: state.score,
    best: 'highest',
    helped,
    details: { highest: state.highest, rescues: state.rescues },
  };
}

/** The sum of the tiles grows by about the same at each move, so it measures progress. */
function progress(state: State): number {
  if (status(state) === 'won') return 1;
  if (state.setup.level) return 0;
  const sum = tilesOf(state.board).reduce((total, tile) => total + tile, 0);
  return 0.9 * Math.min(1, sum / goalOf(state));
}

export const rules: Rules<Setup, State, Direction, View, Event> = {
  id: '2048',
  undoable: true,
  parseSetup,
  parseMove(text) {
    const direction = DIRECTIONS.find((name) => name === text);
    return direction ? ok(direction) : fail('2048.problem.move', { move: excerpt(text) });
  },
  start(setup) {
    const { board } = setup;
    const highest = Math.max(0, ...tilesOf(board));
    return {
      setup,
      board,
      score: 0,
      turn: 0,
      highest,
      catsFed: 0,
      callers: [],
      rescues: 0,
      stuck: !canSlide(board),
    };
  },
  play,
  status,
  view,
  summarise,
  progress,
};
