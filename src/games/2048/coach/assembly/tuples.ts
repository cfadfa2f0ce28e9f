// The network looks at four shapes of six cells, in each of the board's eight symmetries.
// A shape is a stem of four cells (S) and a tip of two (t):
//
//   0: S S S S    1: . . . .    2: S S t .    3: . . . .
//      t t . .       S S S S       S S t .       S S t .
//      . . . .       t t . .       . . . .       S S t .
//
// What a shape sees is a key, [shape : 2][stem : 16][tip : 8]. Each function is given two rows.

export const STEMS: u32 = 4 << 16;
export const KEYS: u32 = STEMS << 8;

@inline
export function lineStem(rows: u32): u32 {
  return rows & 0xffff;
}

@inline
export function lineTip(rows: u32): u32 {
  return (rows >> 16) & 0xff;
}

@inline
export function boxStem(rows: u32): u32 {
  return (rows & 0xff) | ((rows >> 8) & 0xff00);
}

@inline
export function boxTip(rows: u32): u32 {
  return ((rows >> 8) & 0xf) | ((rows >> 20) & 0xf0);
}
