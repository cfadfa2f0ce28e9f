import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boardOf, cat, SIZES } from '../board.ts';
import { DIRECTIONS, slide } from '../slide.ts';
import { Slider, gridOf } from './grid.ts';

const cell = fc.constantFrom(0, 0, 0, 2, 2, 2, 4, 4, 8, 2 ** 40, cat(1), cat(2), cat(99));
const boards = fc
  .constantFrom(...SIZES)
  .chain((size) => fc.array(cell, { minLength: size ** 2, maxLength: size ** 2 }).map(boardOf));

test('a grid slides and scores as the rules do, on every size and with any Cats', () => {
  fc.assert(
    fc.property(boards, (board) => {
      const slider = new Slider(board.length, (rank) => 2 ** rank);
      DIRECTIONS.forEach((direction, way) => {
        const grid = gridOf(board);
        const slid = slide(board, direction);
        expect(slider.slide(grid, way)).toBe(slid !== undefined);
        expect(grid).toEqual(gridOf(slid?.board ?? board));
        expect(slider.merged + slider.eaten).toBe(slid?.gained ?? 0);
      });
    }),
    { numRuns: 1000 },
  );
});
