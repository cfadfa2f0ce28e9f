import { expect, it } from 'vitest';
import { edit } from './draft.ts';
import { lettered, makeLayout, positionOf } from './layout.ts';

const DRAFT = positionOf('AA../AA../..../B.C./....');

it.each([
  ['takes off the block that is tapped', 5, 'small', '..../..../..../A.B./....'],
  ['puts a block’s top-left corner on the cell', 2, 'tall', 'AAB./AAB./..../C.D./....'],
  ['shifts a block that would hang over the edge', 19, 'wide', 'AA../AA../..../B.C./..DD'],
  ['moves the big block instead of adding another', 2, 'big', '..AA/..AA/..../B.C./....'],
  ['refuses a block that has no room', 13, 'wide', undefined],
])('a tap in the editor %s', (_, cell, shape, layout) => {
  const draft = edit(DRAFT, cell, shape);
  expect(draft && makeLayout(lettered(draft))).toBe(layout);
});
