// Self-play with TD(λ) on afterstates: boards that have slid and await their new tile.

import { ROWS_END, fillRowTables, freeCells, gained, slide } from '../../../src/games/2048/coach/assembly/board';
import { KEY_LIST, WEIGHTS_END, correct, listKeys, warm, worth } from './weights';

export { ERRORS, WEIGHTS, slotOf } from './weights';

const LAMBDA: f32 = 0.5;
const RETRIES = 6;
const SHORTEST_RETRY = 40;
const LONGEST_GAME = 60000;

// All state is in memory, so that a copy of the memory is a checkpoint.
const RANDOM: usize = ROWS_END;
const LIST: usize = RANDOM + 64;
/** Sixteen bytes a move: its afterstate, then its points. */
const PATH: usize = LIST + 2 * KEY_LIST;

/** SplitMix64, scaled to 0 … bound − 1. */
function randomBelow(bound: u32): u32 {
  let bits = load<u64>(RANDOM) + 0x9e3779b97f4a7c15;
  store<u64>(RANDOM, bits);
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return <u32>(((bits >> 32) * bound) >> 32);
}

function withNewTile(board: u64): u64 {
  let free = freeCells(board);
  for (let skip = randomBelow(<u32>popcnt(free)); skip > 0; skip--) free &= free - 1;
  return board | ((free & -free) << <u64>(randomBelow(10) == 0));
}

/** Records the best move as move number `move`, and says whether there was one. */
function choose(board: u64, move: i32): bool {
  let best: f32 = -Infinity;
  for (let direction: u32 = 0; direction < 4; direction++) {
    const after = slide(board, direction);
    if (after == board) continue;
    listKeys(after, LIST);
    const value = <f32>gained + worth(LIST);
    if (value <= best) continue;
    best = value;
    store<u64>(move << 4, after, PATH);
    store<u32>(move << 4, gained, PATH + 8);
  }
  return best > -Infinity;
}

/** Plays on to the end, and gives the length of the whole game. */
function playOut(board: u64, move: i32): i32 {
  while (move < LONGEST_GAME && choose(board, move)) board = withNewTile(load<u64>(move++ << 4, PATH));
  return move;
}

/** Learns from the last move backwards, so that news of the end travels far in one game. */
function learn(first: i32, end: i32, rate: f32): void {
  let target: f32 = 0;
  for (let move = end - 1; move >= first; move--) {
    listKeys(load<u64>(move << 4, PATH), LIST);
    warm(LIST);
    const before = worth(LIST);
    correct(LIST, target - before, rate);
    target = <f32>load<u32>(move << 4, PATH + 8) + LAMBDA * target + (1 - LAMBDA) * worth(LIST);
  }
}

function scoreOf(end: i32): f64 {
  let score: f64 = 0;
  for (let move = 0; move < end; move++) score += load<u32>(move << 4, PATH + 8);
  return score;
}

export function start(seed: u32): void {
  memory.grow(<i32>(WEIGHTS_END >> 16) + 1 - memory.size());
  fillRowTables();
  store<u64>(RANDOM, seed);
}

/**
 * Trains for about `moves` moves, and gives the mean score of first tries. A lost game is taken
 * up again from half way, several times, so that hard and late positions get most of the practice.
 */
export function train(moves: i32, rate: f32): f64 {
  let games = 0;
  let total: f64 = 0;
  for (; moves > 0; games++) {
    let first = 0;
    let board = withNewTile(withNewTile(0));
    for (let retry = 0; retry <= RETRIES; retry++) {
      const end = playOut(board, first);
      if (retry == 0) total += scoreOf(end);
      learn(first, end, rate);
      moves -= end - first;
      if (end - first < SHORTEST_RETRY) break;
      first = (first + end) >> 1;
      board = withNewTile(load<u64>((first - 1) << 4, PATH));
    }
  }
  return total / games;
}
