// The trained network, as whole numbers of `unit` points. Most stems keep no tips, and share block 0.
//
//   STEM_TABLE  for each stem  [its weight : i32][the offset of its block : u32]
//   BLOCKS      blocks of 256 × i16, a weight for each tip

import { ROWS_END, flipped, mirrored, transposed } from './board';
import { STEMS, boxStem, boxTip, lineStem, lineTip } from './tuples';

const STEM_TABLE: usize = ROWS_END;
/** The search has two megabytes from here. */
export const SEARCH_MEMORY: usize = STEM_TABLE + STEMS * 8;
const BLOCKS: usize = SEARCH_MEMORY + 0x200000;
const BLOCK: u32 = 512;

let unit: f32 = 1;
let blocksUsed: u32 = 0;

export function makeRoom(blocks: u32, pointsPerUnit: f32): void {
  memory.grow(<i32>((<u32>BLOCKS + (blocks + 1) * BLOCK) >> 16) + 1 - memory.size());
  unit = pointsPerUnit;
}

export function setStem(stem: u32, weight: i32): void {
  store<i32>(stem << 3, weight, STEM_TABLE);
}

export function setTip(stem: u32, tip: u32, weight: i32): void {
  if (load<u32>(stem << 3, STEM_TABLE + 4) == 0) store<u32>(stem << 3, ++blocksUsed * BLOCK, STEM_TABLE + 4);
  store<i16>(load<u32>(stem << 3, STEM_TABLE + 4) + (tip << 1), weight, BLOCKS);
}

@inline
function weightOf(shape: u32, stem: u32, tip: u32): i32 {
  const entry = load<u64>((shape << 19) + (stem << 3), STEM_TABLE);
  return <i32>entry + <i32>load<i16>(<u32>(entry >> 32) + (tip << 1), BLOCKS);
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
