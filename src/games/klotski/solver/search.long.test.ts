import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { randomFor } from '../../../engine/random.ts';
import { cellsIn } from '../grid.ts';
import { makeLayout, positionOf } from '../layout.ts';

import { after, legalMoves } from '../moves.ts';
import {
  blockOn,
  canStand,
  cellsOf,
  CLASSIC_SHAPES,
  classicOf,
  isWon,
  lettered,
  LETTERS,
  parseShape,
} from '../position.ts';
import { ClassicSearch } from './classic-search.ts';
import { GeneralSearch } from './general-search.ts';
import { countWithin, measureGroup } from './search.ts';
import { solve } from './solve.ts';

const CLASSIC = positionOf({ layout: 'ABBC/ABBC/DEEF/DGHF/I..J' });
const SHAPES = [
  '#',
  '#',
  '##',
  '#/#',
  '##/##',
  '#./##',
  '.#/##',
  '###/.#.',
  '#.#/###',
  '###/#.#/###',
].map(parseShape);

/** Adds pieces at random until only so many cells are free. The first piece has the goal. */
function fill(start, shapes, free, random) {
  const { board } = start;
  const pieces = [...start.pieces];
  const room = () =>
    cellsIn(board).length - board.walls.size - board.gates.size - pieces.flatMap(cellsOf).length;
  for (let tries = 0; tries < 300 && room() > free && pieces.length < 62; tries++) {
    const piece = {
      letter: LETTERS[pieces.length],
      shape: random.pick(shapes),
      at: random.pick(cellsIn(board)),
    };
    if (canStand(board, piece, piece.at) && !cellsOf(piece).some((cell) => blockOn(pieces, cell)))
      pieces.push(piece);
  }
  return { board, pieces };
}

const classicBoards = fc.nat().map((seed) => {
  const random = randomFor(seed);
  const { big, ...others } = CLASSIC_SHAPES;
  const start = classicOf([{ shape: big, at: random.pick(cellsIn({ width: 3, height: 3 })) }]);
  return fill(start, Object.values(others), 2, random);
});

const anyBoards = fc.nat().map((seed) => {
  const random = randomFor(seed);
  const [width, height] = random.pick([
    [4, 4],
    [5, 4],
    [3, 6],
    [5, 5],
    [9, 2],
    [24, 3],
    [9, 9],
  ]);
  const cells = random.shuffled(cellsIn({ width, height }));
  const board = {
    width,
    height,
    walls: new Set(cells.slice(0, random.below(3))),
    gates: new Set(cells.slice(3, 3 + random.below(3))),
    goals: [{ letter: 'A', to: 0 }],
  };
  const { pieces } = fill({ board, pieces: [] }, SHAPES, 3, random);
  const to = pieces[0].at + random.pick([1, 2, 32, 33]);
  return { board: { ...board, goals: [{ letter: 'A', to }] }, pieces };
});

/** Each depth's count and the first won depth, by the plain rules, until `limit` is passed. */
function plainSearch(start, limit) {
  const key = (position) =>
    makeLayout(lettered(position)) + lettered(position).board.goals[0].letter;
  const seen = new Set([key(start)]);
  const [totals, wins] = [[], []];
  for (let layer = [start]; layer.length > 0;) {
    totals.push(seen.size);
    wins.push(layer.some(isWon));
    if (seen.size > limit) break;
    layer = layer
      .flatMap((position) => legalMoves(position).map((move) => after(position, move)))
      .filter((next) => !seen.has(key(next)) && seen.add(key(next)));
  }
  return { totals, fewest: wins.indexOf(true) };
}

describe('the general search', () => {
  it('finds as many positions at each depth as the plain rules, and a win as soon', () => {
    let solved = 0;
    fc.assert(
      fc.property(anyBoards, (start) => {
        const { totals, fewest } = plainSearch(start, 100);
        const search = new GeneralSearch(start);
        search.findAll(totals.at(-1));
        expect(totals.map((_, depth) => countWithin(search, depth))).toEqual(totals);
        if (fewest < 0) return;
        const moves = solve(start);
        const end = moves.reduce((position, move) => {
          expect(legalMoves(position)).toContainEqual(move);
          return after(position, move);
        }, start);
        expect([moves.length, isWon(end)]).toEqual([fewest, true]);
        solved++;
      }),
      { numRuns: 80 },
    );
    expect(solved).toBeGreaterThan(1);
  });

  it('agrees with the bit boards on the moves to go from all over a classic group', () => {
    fc.assert(
      fc.property(classicBoards, (start) => {
        const [general, classic] = [new GeneralSearch(start), new ClassicSearch().startFrom(start)];
        const noAnswer = measureGroup(general);
        expect(measureGroup(classic)).toBe(noAnswer);
        for (let index = 0; !noAnswer && index < general.size; index += 97) {
          expect(classic.depthOf(classic.indexOf(general.positionAt(index)))).toBe(
            general.depthOf(index),
          );
        }
      }),
      { numRuns: 15, examples: [[CLASSIC]] },
    );
  });
});

describe('the bit boards', () => {
  it('hold the largest group, 964,656 positions, as mirror pairs', () => {
    const search = new ClassicSearch().startFrom(
      positionOf({ layout: 'ABBC/ABBD/EEFG/H.../.I..' }),
    );
    search.findAll();
    expect(search.size * 2).toBe(964_656);
  });
});
