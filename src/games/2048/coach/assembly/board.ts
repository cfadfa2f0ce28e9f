// A 4×4 board in 64 bits. A cell is four bits, its tile's rank: 0 free, 1 a 2, 2 a 4 … 15 a 32768.
//
//    0  1  2  3      bits  0–15
//    4  5  6  7      bits 16–31      cell n is bits 4n to 4n + 3
//    8  9 10 11      bits 32–47
//   12 13 14 15      bits 48–63
//
// Two tables hold what every row becomes, slid left and slid right: [points / 4 : 16][row : 16].

const LEFT_ROWS: usize = 0;
const RIGHT_ROWS: usize = 0x40000;
/** The first address after the row tables. */
export const ROWS_END: usize = 0x80000;

/** The points scored by the latest slide. */
export let gained: u32 = 0;

function reversed(row: u32): u32 {
  return (row >> 12) | ((row >> 4) & 0xf0) | ((row << 4) & 0xf00) | ((row << 12) & 0xf000);
}

function slidLeft(row: u32): u32 {
  let result: u32 = 0;
  let shift: u32 = 0;
  let open: u32 = 0;
  for (; row != 0; row >>= 4) {
    const rank = row & 15;
    if (rank == 0) continue;
    if (rank == open && rank < 15) {
      result += (1 << (shift - 4)) + (1 << (rank + 15));
      open = 0;
    } else {
      result |= rank << shift;
      shift += 4;
      open = rank;
    }
  }
  return result;
}

export function fillRowTables(): void {
  for (let row: u32 = 0; row < 0x10000; row++) {
    const entry = slidLeft(row);
    store<u32>(row << 2, entry, LEFT_ROWS);
    store<u32>(reversed(row) << 2, (entry & 0xffff0000) | reversed(entry & 0xffff), RIGHT_ROWS);
  }
}

@inline
export function transposed(board: u64): u64 {
  const cells = (board ^ (board >> 12)) & 0x0000f0f00000f0f0;
  const half = board ^ cells ^ (cells << 12);
  const blocks = (half ^ (half >> 24)) & 0x00000000ff00ff00;
  return half ^ blocks ^ (blocks << 24);
}

@inline
export function mirrored(board: u64): u64 {
  const pairs = ((board & 0x0f0f0f0f0f0f0f0f) << 4) | ((board >> 4) & 0x0f0f0f0f0f0f0f0f);
  return ((pairs & 0x00ff00ff00ff00ff) << 8) | ((pairs >> 8) & 0x00ff00ff00ff00ff);
}

@inline
export function flipped(board: u64): u64 {
  const halves = rotl<u64>(board, 32);
  return ((halves & 0x0000ffff0000ffff) << 16) | ((halves >> 16) & 0x0000ffff0000ffff);
}

@inline
function slideRows(board: u64, table: usize): u64 {
  const a = load<u32>(table + ((<u32>board & 0xffff) << 2));
  const b = load<u32>(table + ((<u32>board >> 16) << 2));
  const c = load<u32>(table + ((<u32>(board >> 32) & 0xffff) << 2));
  const d = load<u32>(table + (<u32>(board >> 48) << 2));
  gained = ((a >> 16) + (b >> 16) + (c >> 16) + (d >> 16)) << 2;
  return <u64>((a & 0xffff) | (b << 16)) | (<u64>((c & 0xffff) | (d << 16)) << 32);
}

/** Directions are 0 left, 1 right, 2 up, 3 down. */
@inline
export function slide(board: u64, direction: u32): u64 {
  const table = LEFT_ROWS + <usize>(direction & 1) * RIGHT_ROWS;
  return direction < 2 ? slideRows(board, table) : transposed(slideRows(transposed(board), table));
}

/** The lowest bit of every free cell. */
@inline
export function freeCells(board: u64): u64 {
  const pairs = board | (board >> 2);
  return ~(pairs | (pairs >> 1)) & 0x1111111111111111;
}
