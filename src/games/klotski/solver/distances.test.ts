import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { EXIT, fits, isWon, lettered, positionOf } from '../layout.ts';
import { after, legalMoves } from '../moves.ts';
import { Distances } from './distances.ts';
import { Search } from './search.ts';
import { solve } from './solve.ts';

const CLASSIC = positionOf('ABBC/ABBC/DEEF/DGHF/I..J');

/** Boards from crowded to roomy, with the big block anywhere. */
const positions = fc
  .tuple(
    fc.constantFrom(0, 1, 2, 4, 5, 6, 8, 9, 10, 12, EXIT, 14),
    fc.array(fc.record({ shape: fc.constantFrom('small', 'wide', 'tall'), at: fc.nat(19) }), {
      minLength: 18,
      maxLength: 40,
    }),
  )
  .map(([at, blocks]) =>
    lettered(
      blocks.reduce(
        (all, next) => (fits(next, all) ? [...all, next] : all),
        [{ shape: 'big', at }],
      ),
    ),
  );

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
      { numRuns: 25 },
    );
  }, 120_000);

  it('holds the 25,955 positions of the classic layout as 13,011 with mirror images merged', () => {
    const distances = new Distances();
    distances.toGo(CLASSIC);
    const count = distances.countWithin(Infinity);
    const sides = Array.from({ length: count }, (_, index) => {
      const blocks = distances.positionAt(index);
      const flipped = ({ shape, at }) =>
        at - (at % 4) + (shape === 'big' || shape === 'wide' ? 2 : 3) - (at % 4);
      const symmetric = blocks.every((block) =>
        blocks.some(({ shape, at }) => shape === block.shape && at === flipped(block)),
      );
      return symmetric ? 1 : 2;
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
