import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import {
  cellsOf,
  EXIT,
  fits,
  isWon,
  lettered,
  makeLayout,
  mirrored,
  positionOf,
} from '../layout.ts';
import { after, legalMoves } from '../moves.ts';
import { Distances } from './distances.ts';
import { Search } from './search.ts';
import { solve } from './solve.ts';

const CLASSIC = positionOf('ABBC/ABBC/DEEF/DGHF/I..J');

/** Boards with up to three free cells, with the big block anywhere. */
const positions = fc
  .tuple(
    fc.constantFrom(0, 1, 2, 4, 5, 6, 8, 9, 10, 12, EXIT, 14),
    fc.array(fc.record({ shape: fc.constantFrom('small', 'wide', 'tall'), at: fc.nat(19) }), {
      minLength: 28,
      maxLength: 60,
      size: 'max',
    }),
  )
  .map(([at, blocks]) =>
    lettered(
      blocks.reduce(
        (all, next) => (fits(next, all) ? [...all, next] : all),
        [{ shape: 'big', at }],
      ),
    ),
  )
  .filter((position) => position.flatMap(cellsOf).length >= 17);

describe('the distance table', () => {
  // These conditions hold for the true distances and for no others.
  it('is one more than its best neighbour under the plain rules, and agrees with the solver', () => {
    const distances = new Distances();
    fc.assert(
      fc.property(positions, (start) => {
        expect(distances.toGo(start)).toBe(solve(start)?.length);
        for (let position = start; position;) {
          const advice = distances.advise(position);
          const around = legalMoves(position).map((move) => distances.toGo(after(position, move)));
          if (!advice) expect(around.filter((toGo) => toGo !== undefined)).toEqual([]);
          else expect(advice.toGo).toBe(isWon(position) ? 0 : Math.min(...around) + 1);
          position = advice?.move && after(position, advice.move);
        }
      }),
      { numRuns: 40 },
    );
  }, 120_000);

  it.each(['A.BB/..BB/CC.D/E..D/E...', '.AA./.AA./BBCC/..../DDEE', 'AA.B/AA.B/..C./D.C./D...'])(
    'lets blocks of every shape go round corners on the roomy board %s',
    (layout) => {
      const start = positionOf(layout);
      const key = (position) => makeLayout(lettered(position));
      const plain = new Map([[key(start), { position: start, moves: 0 }]]);
      for (const { position, moves } of plain.values()) {
        if (isWon(position)) return expect(new Distances().toGo(start)).toBe(moves);
        for (const next of legalMoves(position).map((move) => after(position, move))) {
          if (!plain.has(key(next))) plain.set(key(next), { position: next, moves: moves + 1 });
        }
      }
      expect.unreachable();
    },
    120_000,
  );

  it('holds the 25,955 positions of the classic layout as 13,011 with mirror images merged', () => {
    const distances = new Distances();
    distances.toGo(CLASSIC);
    const count = distances.countWithin(Infinity);
    const sides = Array.from({ length: count }, (_, index) => {
      const blocks = distances.positionAt(index);
      return makeLayout(lettered(blocks)) === makeLayout(lettered(blocks.map(mirrored))) ? 1 : 2;
    });
    expect([count, sides.reduce((sum, side) => sum + side, 0)]).toEqual([13_011, 25_955]);
  });

  it('holds the largest group, 964,656 positions, as mirror pairs', () => {
    const distances = new Distances();
    distances.toGo(positionOf('ABBC/ABBD/EEFG/H.../.I..'));
    expect(distances.countWithin(Infinity) * 2).toBe(964_656);
  }, 120_000);

  it('searches once for a level, whatever the player then does', () => {
    const distances = new Distances();
    expect(distances.advise(CLASSIC).toGo).toBe(81);
    const search = vi.spyOn(Search.prototype, 'findAll');
    let position = CLASSIC;
    for (let turn = 0; turn < 300; turn++) {
      const moves = legalMoves(position);
      position = after(position, moves[(turn * turn) % moves.length]);
      expect(distances.advise(position)).toBeDefined();
    }
    expect(search).not.toHaveBeenCalled();
    search.mockRestore();
  });
});
