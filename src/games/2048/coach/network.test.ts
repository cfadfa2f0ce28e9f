import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boardOf, placesOf, withCell } from '../board.ts';
import { DIRECTIONS, slide } from '../slide.ts';
import { gridOf } from './grid.ts';
import { MODEL_PATH } from './model-file.ts';
import { parseModel } from './model-format.ts';
import { loadNetwork, packed } from './network.ts';

const network = await loadNetwork(parseModel(readFileSync(`public/${MODEL_PATH}`)));
const worth = (board) => network.worth(packed(gridOf(board)));
const boards = fc
  .array(fc.constantFrom(0, 0, 2, 2, 4, 4, 8, 16, 64, 512, 16384), { minLength: 16, maxLength: 16 })
  .map(boardOf);

function valueByTheRules(board, direction, depth) {
  const slid = slide(board, direction);
  if (!slid) return -1;
  if (depth <= 0) return slid.gained + worth(slid.board);
  const best = (place, tile, deep) =>
    Math.max(
      0,
      ...DIRECTIONS.map((next) => valueByTheRules(withCell(slid.board, place, tile), next, deep)),
    );
  const free = placesOf(slid.board, 0);
  const values = free.map((at) => 0.9 * best(at, 2, depth - 1) + 0.1 * best(at, 4, depth - 2));
  return slid.gained + values.reduce((sum, value) => sum + value) / free.length;
}

test.each([
  [0, 500],
  [1, 50],
  [2, 5],
])('searching %i moves ahead agrees with expectimax over the plain rules', (depth, numRuns) => {
  fc.assert(
    fc.property(boards, (board) => {
      DIRECTIONS.forEach((direction, way) => {
        network.beginSearch(1);
        const value = network.moveValue(packed(gridOf(board)), way, depth);
        const expected = valueByTheRules(board, direction, depth);
        expect(Math.abs(value - expected)).toBeLessThan(0.5);
      });
    }),
    { numRuns },
  );
});

test('a board is worth the same mirrored and transposed', () => {
  fc.assert(
    fc.property(boards, (board) => {
      expect(worth(board.map((row) => row.toReversed()))).toBe(worth(board));
      expect(worth(board.map((_, column) => board.map((row) => row[column])))).toBe(worth(board));
    }),
  );
});
