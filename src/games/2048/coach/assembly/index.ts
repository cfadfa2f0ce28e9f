// Expectimax over the network. Three things keep it narrow: a move that the network rates far
// below the best is not followed, a new 4 (nine times rarer than a 2) uses up two levels of depth,
// and a table remembers boards that were reached another way.
//
//   table entry  [afterstate : u64][its value : f32][search number : 28, depth : 4]

import { freeCells, gained, slide } from './board';
import { SEARCH_MEMORY, worth } from './network';

export { fillRowTables } from './board';
export { addTip, makeRoom, setStem, worth } from './network';

const TABLE: usize = SEARCH_MEMORY;
const TABLE_BITS: u64 = 16;
/** Sixteen bytes for each of the four moves at each depth: afterstate, points, first guess. */
const MOVES: usize = TABLE + 0x100000;

let searchNumber: u32 = 0;
let positions: u32 = 0;
let margin: f32 = 0;

/** Forgets earlier searches, so that advice depends on the board alone. */
export function beginSearch(followWithin: f32): void {
  searchNumber++;
  positions = 0;
  margin = followWithin;
}

export function positionsSeen(): u32 {
  return positions;
}

function bestMove(board: u64, depth: i32): f32 {
  const moves = MOVES + (<usize>max(depth, 0) << 6);
  let end = moves;
  let bestGuess: f32 = 0;
  for (let direction: u32 = 0; direction < 4; direction++) {
    const after = slide(board, direction);
    if (after == board) continue;
    const guess = <f32>gained + worth(after);
    if (guess > bestGuess) bestGuess = guess;
    store<u64>(end, after);
    store<f32>(end, <f32>gained, 8);
    store<f32>(end, guess, 12);
    end += 16;
    positions++;
  }
  if (depth <= 0) return bestGuess;
  let best: f32 = 0;
  for (let move = moves; move < end; move += 16) {
    if (load<f32>(move, 12) < bestGuess * (1 - margin)) continue;
    best = max(best, load<f32>(move, 8) + overNewTiles(load<u64>(move), depth));
  }
  return best;
}

function overNewTiles(after: u64, depth: i32): f32 {
  const entry = TABLE + (<usize>((after * 0x9e3779b97f4a7c15) >> (64 - TABLE_BITS)) << 4);
  const stamp = load<u32>(entry, 12);
  const isKnown = load<u64>(entry) == after && stamp >> 4 == searchNumber;
  if (isKnown && <i32>(stamp & 15) >= depth) return load<f32>(entry, 8);
  const cells = freeCells(after);
  let sum: f32 = 0;
  for (let free = cells; free != 0; free &= free - 1) {
    const two = free & -free;
    sum += 0.9 * bestMove(after | two, depth - 1) + 0.1 * bestMove(after | (two << 1), depth - 2);
  }
  const value = sum / <f32>popcnt(cells);
  store<u64>(entry, after);
  store<f32>(entry, value, 8);
  store<u32>(entry, (searchNumber << 4) | depth, 12);
  return value;
}

/** The points expected from this move on, looking `depth` more moves ahead; −1 if nothing moves. */
export function moveValue(board: u64, direction: u32, depth: i32): f32 {
  const after = slide(board, direction);
  if (after == board) return -1;
  const points = <f32>gained;
  return points + (depth == 0 ? worth(after) : overNewTiles(after, depth));
}
