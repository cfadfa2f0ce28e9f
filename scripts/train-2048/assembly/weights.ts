// The network while it learns. A board's worth is the sum, over its 32 keys, of the key's own
// weight and its stem's. Stems learn fast and stand in for keys that are seldom seen.
//
//   WEIGHTS  f32 for each key, then for each stem
//   ERRORS   two f32 for each weight: the sum of its errors, and the sum of their sizes

import { flipped, mirrored, transposed } from '../../../src/games/2048/coach/assembly/board';
import { KEYS, STEMS, boxStem, boxTip, lineStem, lineTip } from '../../../src/games/2048/coach/assembly/tuples';

export const WEIGHTS: usize = 0x200000;
export const ERRORS: usize = WEIGHTS + (KEYS + STEMS) * 4;
export const WEIGHTS_END: usize = ERRORS + (KEYS + STEMS) * 8;
/** A board's list is the slots of its 32 keys, then those of their stems. */
export const KEY_LIST: usize = 64 * 4;
const HALF: usize = KEY_LIST / 2;

/** Where a key's weight is. The low bits of all six cells go together, for the cache's sake. */
@inline
export function slotOf(key: u32): u32 {
  const swapped = (key ^ (key >> 10)) & 0xccc;
  return key ^ swapped ^ (swapped << 10);
}

@inline
function listKey(list: usize, stem: u32, tip: u32): void {
  store<u32>(list, slotOf((stem << 8) | tip));
  store<u32>(list, KEYS + stem, HALF);
}

@inline
function listView(board: u64, list: usize): void {
  const outer = <u32>board;
  const inner = <u32>(board >> 16);
  listKey(list, lineStem(outer), lineTip(outer));
  listKey(list + 4, (1 << 16) | lineStem(inner), lineTip(inner));
  listKey(list + 8, (2 << 16) | boxStem(outer), boxTip(outer));
  listKey(list + 12, (3 << 16) | boxStem(inner), boxTip(inner));
}

export function listKeys(board: u64, list: usize): void {
  for (let turn = 0; turn < 2; turn++) {
    const mirror = mirrored(board);
    listView(board, list);
    listView(mirror, list + 16);
    listView(flipped(board), list + 32);
    listView(flipped(mirror), list + 48);
    board = transposed(board);
    list += 64;
  }
}

@inline
function fourWeights(at: usize): f32 {
  const first = load<f32>(load<u32>(at) << 2, WEIGHTS) + load<f32>(load<u32>(at, 4) << 2, WEIGHTS);
  return first + (load<f32>(load<u32>(at, 8) << 2, WEIGHTS) + load<f32>(load<u32>(at, 12) << 2, WEIGHTS));
}

export function worth(list: usize): f32 {
  let sum: f32 = 0;
  for (let at = list; at < list + KEY_LIST; at += 16) sum += fourWeights(at);
  return sum;
}

/** Reads what `correct` will need, in a loop so tight that the waits for memory overlap. */
export function warm(list: usize): void {
  let bits: u32 = 0;
  for (let at = list; at < list + HALF; at += 4) {
    const slot = load<u32>(at);
    bits |= load<u32>(slot << 2, WEIGHTS) | load<u32>(slot << 3, ERRORS);
  }
  store<u32>(list, bits, KEY_LIST);
}

/** Temporal coherence: a weight whose errors cancel out has settled, and so moves less. */
export function correct(list: usize, error: f32, rate: f32): void {
  if (error == 0) return;
  const step = (error * rate) / 64;
  for (let at = list; at < list + KEY_LIST; at += 4) {
    const slot = load<u32>(at);
    const sum = load<f32>(slot << 3, ERRORS) + error;
    const size = load<f32>(slot << 3, ERRORS + 4) + abs(error);
    store<f32>(slot << 3, sum, ERRORS);
    store<f32>(slot << 3, size, ERRORS + 4);
    store<f32>(slot << 2, load<f32>(slot << 2, WEIGHTS) + (step * abs(sum)) / size, WEIGHTS);
  }
}
