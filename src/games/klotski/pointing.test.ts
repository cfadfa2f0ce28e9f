import { expect, it } from 'vitest';
import { CELLS, DIRECTIONS } from './grid.ts';
import { blockOn, cellsOf, isOnBoard, positionOf, SHAPES } from './layout.ts';
import { COLLECTION } from './levels.ts';
import { cursorTowards, leadingPart } from './pointing.ts';

it('every place of a block has its own free cells to tap', () => {
  for (const shape of SHAPES) {
    const blocks = CELLS.map((at) => ({ shape, at })).filter(isOnBoard);
    for (const block of blocks) {
      const tapped = blocks.flatMap((place) => {
        const cells = cellsOf(place === block ? block : leadingPart(block, place.at));
        expect(cellsOf(place)).toEqual(expect.arrayContaining(cells));
        return cells;
      });
      expect(tapped.toSorted((a, b) => a - b)).toEqual(CELLS);
    }
  }
});

it('the arrow keys reach every block from every block', () => {
  for (const layout of [...COLLECTION.map((level) => level.layout), 'A.../..BB/..BB/.C../...D']) {
    const position = positionOf(layout);
    for (const { at } of position) {
      const cursors = new Set([at]);
      for (const cursor of cursors) {
        for (const direction of DIRECTIONS) cursors.add(cursorTowards(position, cursor, direction));
      }
      expect(new Set([...cursors].map((cell) => blockOn(position, cell)))).toEqual(
        new Set(position),
      );
    }
  }
});
