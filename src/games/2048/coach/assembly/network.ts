// The trained network, as whole numbers of `unit` points. Only one tip in forty is kept, so the
// tips' weights are packed end to end, and a weight is found by counting the kept tips up to it.
//
//   GROUPS  for each stem, four groups of 64 tips:
//           [a bit for each kept tip : u64][tips kept before the group : u32][stem's weight : i32]
//   TIPS    an i16 for each kept tip, counted from 1

import { ROWS_END, flipped, mirrored, transposed } from './board';
import { STEMS, boxStem, boxTip, lineStem, lineTip } from './tuples';

const GROUPS: usize = ROWS_END;
/** The search has two megabytes from here. */
export const SEARCH_MEMORY: usize = GROUPS + STEMS * 64;
const TIPS: usize = SEARCH_MEMORY + 0x200000;

let unit: f32 = 1;
let tipsKept: u32 = 0;

export function makeRoom(tips: u32, pointsPerUnit: f32): void {
  memory.grow(i32((u32(TIPS) + 2 * tips) >> 16) + 1 - memory.size());
  unit = pointsPerUnit;
}

@inline
function groupOf(stem: u32, tip: u32): u32 {
  return (stem << 6) | ((tip >> 2) & 0x30);
}

export function setStem(stem: u32, weight: i32): void {
  for (let tip: u32 = 0; tip < 256; tip += 64) store<i32>(groupOf(stem, tip), weight, GROUPS + 12);
}

/** Tips must be added in the order of their keys. */
export function addTip(stem: u32, tip: u32, weight: i32): void {
  const group = groupOf(stem, tip);
  const kept = load<u64>(group, GROUPS);
  if (kept == 0) store<u32>(group, tipsKept, GROUPS + 8);
  store<u64>(group, kept | (u64(1) << u64(tip & 63)), GROUPS);
  store<i16>(++tipsKept << 1, weight, TIPS);
}

@inline
function weightOf(shape: u32, stem: u32, tip: u32): i32 {
  const group = groupOf((shape << 16) | stem, tip);
  // The shift drops the later tips, and leaves this tip's own bit as the sign.
  const upToTip = load<i64>(group, GROUPS) << i64(~tip);
  const index = load<u32>(group, GROUPS + 8) + u32(popcnt(upToTip));
  return load<i32>(group, GROUPS + 12) + (i32(load<i16>(index << 1, TIPS)) & i32(upToTip >> 63));
}

@inline
function viewWeight(board: u64): i32 {
  const outer = <u32>board;
  const inner = <u32>(board >> 16);
  return (
    weightOf(0, lineStem(outer), lineTip(outer)) +
    weightOf(1, lineStem(inner), lineTip(inner)) +
    weightOf(2, boxStem(outer), boxTip(outer)) +
    weightOf(3, boxStem(inner), boxTip(inner))
  );
}

/** The points still to come after a move that left this board. Never as low as a lost game's 0. */
export function worth(board: u64): f32 {
  let sum = 0;
  for (let turn = 0; turn < 2; turn++) {
    const mirror = mirrored(board);
    sum += viewWeight(board) + viewWeight(mirror) + viewWeight(flipped(board)) + viewWeight(flipped(mirror));
    board = transposed(board);
  }
  return unit * f32(max(sum, 1));
}
