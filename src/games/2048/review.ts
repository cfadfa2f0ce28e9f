import type { Progress, Seen } from '../analysis.ts';
import { codesOf, placesOf, tilesOf, withCell, type Board } from './board.ts';
import type { Advice, Effort } from './coach/advice.ts';
import { createAdvisor } from './coach/advisor.ts';
import { breathingRoom } from './coach/outlook.ts';
import { solve } from './levels/solver.ts';
import type { View } from './rules.ts';
import type { Goal } from './setup.ts';
import { canSlide, DIRECTIONS, slide, type Direction, type Slide } from './slide.ts';

const COSTLIEST = 3;
/** This many of the moves that a quick search rates worst are searched again, at a hint's depth. */
const SUSPECTS = 16;
/** Thresholds for a move's worth, as a share of the best move's. */
const CLEARLY_WORSE = 0.9;
const AS_GOOD = 0.97;

/** In a level, nobody sees that a move is clearly better from further off than this many moves. */
const FORESIGHT = 6;

const FRESH: Board = [
  [2, 0, 0, 0],
  [0, 0, 0, 0],
  [0, 0, 2, 0],
  [0, 0, 0, 0],
];

export interface Slip {
  /** The step that it was played from. */
  readonly step: number;
  /** The best direction, then any that are as good. */
  readonly better: readonly Direction[];
  /** Whether the best was clearly better than the move played. */
  readonly isClear: boolean;
  /**
   * For each possible move. In free play, its worth as a share of the best move's. In a level,
   * the moves that it takes to win that way, or 0 if that way cannot win.
   */
  readonly figures: Readonly<Partial<Record<Direction, number>>>;
}

export interface Findings {
  /** At each step: from 0 to 1, or in a level the moves still needed while it can be won. */
  readonly outlook: readonly (number | undefined)[];
  /** In the order played. */
  readonly costliest: readonly Slip[];
  /** From 0 to 1. `undefined` if no move had a better or worse one beside it. */
  readonly accuracy: number | undefined;
}

interface Weighed extends Slip {
  readonly outlook: number;
  readonly cost: number;
  /** Where the move played stands from the worst move, at 0, to the best, at 1. */
  readonly accuracy: number | undefined;
}

function meanOf(values: readonly (number | undefined)[]): number | undefined {
  const known = values.filter((value) => value !== undefined);
  return known.length > 0 ? known.reduce((sum, value) => sum + value) / known.length : undefined;
}

function sharesOf(advice: Advice): [Direction, number][] {
  const best = advice[0]?.value ?? 0;
  return advice.flatMap(({ direction, value }) =>
    value === null ? [] : [[direction, best > 0 ? value / best : 1]],
  );
}

function costliestOf(moves: readonly Weighed[], count: number): Weighed[] {
  return moves
    .filter(({ cost }) => cost > 1e-6)
    .sort((one, other) => other.cost - one.cost)
    .slice(0, count);
}

/**
 * With the model, the outlook is the points still to come, as a share of a fresh board's. The
 * heuristic's values have no unit, so without the model the outlook is the room to go on.
 */
async function analyseFreePlay(
  { views, moves, others }: Seen<View>,
  model: Uint8Array | undefined,
  onProgress: Progress,
): Promise<Findings> {
  const advisor = await createAdvisor(model);
  const fresh = model && advisor.advise(FRESH, 'quick')[0]?.value;

  function weigh(step: number, effort: Effort): Weighed {
    const { board } = views[step] as View;
    const advice = advisor.advise(board, effort);
    const shares = sharesOf(advice);
    const move = others.has(step) ? undefined : moves[step];
    const played = shares.find(([direction]) => direction === move)?.[1];
    const [share, worst] = [played ?? 1, shares.at(-1)?.[1] ?? 1];
    const outlook = fresh ? Math.min(1, (advice[0]?.value ?? 0) / fresh) : breathingRoom(board);
    return {
      step,
      better: shares.filter(([, other]) => other >= AS_GOOD).map(([direction]) => direction),
      isClear: share <= CLEARLY_WORSE,
      figures: Object.fromEntries(shares),
      outlook,
      // A slip in a game that is already lost costs little.
      cost: (1 - share) * (fresh ? outlook : 1),
      accuracy: played === undefined || worst === 1 ? undefined : (share - worst) / (1 - worst),
    };
  }

  const glances = views.map((_, step) => {
    onProgress(step / views.length);
    return weigh(step, 'quick');
  });
  const suspects = costliestOf(glances, SUSPECTS).map(({ step }) => weigh(step, 'normal'));
  return {
    outlook: glances.map(({ outlook }) => outlook),
    costliest: costliestOf(suspects, COSTLIEST)
      .map(({ step, better, isClear, figures }) => ({ step, better, isClear, figures }))
      .sort((one, other) => one.step - other.step),
    accuracy: meanOf(glances.map(({ accuracy }) => accuracy)),
  };
}

/** The moves that it takes to win by each direction, or `undefined` if a search passed its limit. */
function movesToWin(board: Board, { aim, movesLeft }: Goal): [Direction, number][] | undefined {
  const counts: [Direction, number][] = [];
  for (const direction of DIRECTIONS) {
    const after = slide(board, direction)?.board;
    const solved = after && solve(after, { aim, movesLeft: movesLeft - 1 });
    if (solved?.ok === false) return undefined;
    if (solved) counts.push([direction, solved.value ? solved.value.length + 1 : 0]);
  }
  return counts;
}

/** Exact, up to the first position that cannot be won or is too large to search. */
function analyseLevel({ views, moves, others }: Seen<View>, onProgress: Progress): Findings {
  const outlook = views.map((): number | undefined => undefined);
  const slips: Slip[] = [];
  const accuracies: number[] = [];
  for (const [step, played] of moves.entries()) {
    const { board, level } = views[step] as View;
    const counts = (level && movesToWin(board, level)) ?? [];
    const fewest = Math.min(...counts.map(([, count]) => count || Infinity));
    if (fewest === Infinity) break;
    const better = counts.filter(([, count]) => count === fewest).map(([direction]) => direction);
    const figures: Slip['figures'] = Object.fromEntries(counts);
    const taken = figures[played as Direction] ?? 0;
    outlook.splice(step, 2, fewest, taken > 0 ? taken - 1 : undefined);
    if (others.has(step)) continue;
    accuracies.push(taken === fewest ? 1 : 0);
    // A detour of one move is too fine a difference to set as a puzzle.
    const isClear = taken !== fewest + 1 && fewest <= FORESIGHT;
    if (taken !== fewest) slips.push({ step, better, figures, isClear });
    onProgress(step / moves.length);
  }
  return { outlook, costliest: slips, accuracy: meanOf(accuracies) };
}

export async function analyse(
  seen: Seen<View>,
  model: Uint8Array | undefined,
  onProgress: Progress,
): Promise<Findings> {
  if (seen.views[0]?.level) return analyseLevel(seen, onProgress);
  return analyseFreePlay(seen, model, onProgress);
}

function canLoseAtOnce({ board }: Slide): boolean {
  return placesOf(board, 0).some((place) =>
    [2, 4].some((tile) => !canSlide(withCell(board, place, tile))),
  );
}

function largestMeal({ events }: Slide): number {
  return Math.max(0, ...events.map((event) => (event.type === 'cat-fed' ? event.value : 0)));
}

function hasHighestInCorner(board: Board): boolean {
  const [size, codes] = [board.length, codesOf(board)];
  const highest = Math.max(...tilesOf(board));
  return [0, size - 1, size * (size - 1), size * size - 1].some((at) => codes[at] === highest);
}

/** What a player can see is wrong with a move in free play, beside a better one. The gravest first. */
const FAULTS = {
  risk: (better, worse) => canLoseAtOnce(worse) && !canLoseAtOnce(better),
  meal: (better, worse) => largestMeal(worse) > Math.max(4, largestMeal(better)),
  corner: (better, worse) => hasHighestInCorner(better.board) && !hasHighestInCorner(worse.board),
  room: (better, worse) => placesOf(better.board, 0).length > placesOf(worse.board, 0).length,
} satisfies Record<string, (better: Slide, worse: Slide) => boolean>;

type Fault = keyof typeof FAULTS;

export function faultOf(board: Board, best: Direction, other: Direction): Fault | undefined {
  const [better, worse] = [slide(board, best), slide(board, other)];
  if (!better || !worse) return undefined;
  return (Object.keys(FAULTS) as Fault[]).find((fault) => FAULTS[fault](better, worse));
}
