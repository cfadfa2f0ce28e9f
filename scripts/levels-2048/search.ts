// Finds a level by hill climbing: its pieces are fixed, and one of them is moved at each step.
import type { Random } from '../../src/engine/random.ts';
import { unwrap } from '../../src/engine/result.ts';
import {
  boardOf,
  cat,
  codesOf,
  countOf,
  kindOf,
  withCell,
  type Board,
  type CellCode,
} from '../../src/games/2048/board.ts';
import { LevelGraph } from '../../src/games/2048/levels/graph.ts';
import { movesAllowed } from '../../src/games/2048/levels/levels.ts';
import { solve } from '../../src/games/2048/levels/solver.ts';
import type { Aim } from '../../src/games/2048/setup.ts';
import {
  boardAfter,
  idlePlace,
  luckAllowed,
  randomPlayWins,
  shortest,
  solutionsAllowed,
} from './measure.ts';

/** What a level is made of. Under the aim `bricks`, every bomb and key brings its own brick. */
export interface Recipe {
  readonly aim: 'tile' | 'cats' | 'bricks';
  readonly par: number;
  readonly size: number;
  readonly tiles: number;
  readonly cats?: number;
  readonly bricks?: number;
  readonly bombs?: number;
  /** Each comes with its chest. */
  readonly keys?: number;
}

export interface Found {
  readonly board: Board;
  readonly aim: Aim;
}

const CLIMB_STEPS = 200;
/** After this many climbs in vain, a recipe gets one more piece. */
const CLIMBS = 8;
const MOST_EXTRA_PIECES = 4;

function times(count: number, code: CellCode): CellCode[] {
  return Array<CellCode>(count).fill(code);
}

/** Tiles that merge into one, found by halving it again and again. */
function tilesMakingOne(count: number, random: Random): number[] {
  const shares = [1];
  while (shares.length < count) {
    const [half = 1] = shares.splice(random.below(shares.length), 1).map((share) => share / 2);
    shares.push(half, half);
  }
  const whole = random.pick([2, 4, 8]) / Math.min(...shares);
  return shares.map((share) => share * whole);
}

function piecesFor(recipe: Recipe, random: Random): { pieces: CellCode[]; aim: Aim } {
  const { tiles: count, cats = 0, bricks = 0, bombs = 0, keys = 0 } = recipe;
  const tiles =
    recipe.aim === 'tile'
      ? tilesMakingOne(count, random)
      : Array.from({ length: count }, () => random.pick([2, 2, 4, 4, 8, 16]));
  // Cats to be fed want every tile, so a careless merge loses the level. Others are a hazard.
  const appetites = Array.from({ length: cats }, (_, index) =>
    recipe.aim === 'cats' ? Math.floor((count + index) / cats) : 1 + random.below(3),
  );
  const pieces = [
    ...tiles,
    ...appetites.map(cat),
    ...times(bricks + bombs + keys, 'brick'),
    ...times(bombs, 'bomb'),
    ...times(keys, 'key'),
    ...times(keys, 'chest'),
  ];
  return { pieces, aim: recipe.aim === 'tile' ? tiles.reduce((a, b) => a + b) : recipe.aim };
}

interface Judged {
  /** How far the board is from being the level wanted. At 0 it is. */
  readonly distance: number;
  /** The board, less any idle pieces. */
  readonly board: Board;
}

/** The dear checks come last. An idle piece is taken off, unless it is the last of its kind. */
function judge(graph: LevelGraph, { board, aim }: Found, par: number): Judged {
  const best = shortest(graph, board, par + 1);
  if (!best) return { board, distance: Infinity };
  if (best.par !== par) return { board, distance: 10 + Math.abs(par - best.par) };
  if (best.solutions > solutionsAllowed(board)) return { board, distance: 5 - 1 / best.solutions };
  const solution = unwrap(solve(board, { aim, movesLeft: par })) ?? [];
  const end = boardAfter(board, solution);
  if (countOf(end, 'bomb') + countOf(end, 'key') > 0) return { board, distance: 3 };
  const idle = idlePlace(board, aim, solution);
  if (idle === undefined) {
    const luck = randomPlayWins(graph, board, movesAllowed(par));
    return { board, distance: Math.max(0, luck - luckAllowed(par)) };
  }
  if (countOf(board, kindOf(codesOf(board)[idle] ?? 0)) === 1) return { board, distance: 2 };
  const lighter = judge(graph, { board: withCell(board, idle, 0), aim }, par);
  return lighter.distance === 0 ? lighter : { board, distance: 2 };
}

function withPieceMoved(board: Board, random: Random): Board {
  const codes = codesOf(board);
  const from = random.pick([...codes.keys()].filter((place) => codes[place] !== 0));
  const to = random.below(codes.length);
  return boardOf(codes.with(from, codes[to] ?? 0).with(to, codes[from] ?? 0));
}

function climb(recipe: Recipe, random: Random): Found | undefined {
  const { pieces, aim } = piecesFor(recipe, random);
  if (pieces.length >= recipe.size ** 2) return undefined;
  const graph = new LevelGraph(recipe.size, aim);
  let board = boardOf(random.shuffled([...pieces, ...times(recipe.size ** 2 - pieces.length, 0)]));
  let least = Infinity;
  for (let step = 0; step < CLIMB_STEPS; step++) {
    const candidate = withPieceMoved(board, random);
    const { distance, board: judged } = judge(graph, { board: candidate, aim }, recipe.par);
    if (distance === 0) return { board: judged, aim };
    if (distance <= least) [board, least] = [candidate, distance];
  }
  return undefined;
}

/** More pieces give more ways to go wrong: tiles, and every other one a brick where it may be. */
function enriched(recipe: Recipe, extra: number): Recipe {
  const { aim, size, tiles, bricks = 0, bombs = 0, keys = 0 } = recipe;
  const moreBricks = aim !== 'bricks' && bricks + bombs + keys > 0 ? Math.floor(extra / 2) : 0;
  return {
    ...recipe,
    size: extra > 2 ? Math.max(size, 4) : size,
    tiles: tiles + extra - moreBricks,
    bricks: bricks + moreBricks,
  };
}

export function findLevel(
  recipe: Recipe,
  random: Random,
  isNew: (found: Found) => boolean,
): Found | undefined {
  for (let attempt = 0; attempt < CLIMBS * MOST_EXTRA_PIECES; attempt++) {
    const extra = Math.floor(attempt / CLIMBS);
    const found = climb(enriched(recipe, extra), random);
    if (found && isNew(found)) return found;
  }
  return undefined;
}
