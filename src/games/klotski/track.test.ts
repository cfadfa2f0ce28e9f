import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { pointOf } from './grid.ts';
import { positionOf, SIZES } from './layout.ts';
import { along, Track } from './track.ts';

const CLASSIC = positionOf('ABBC/ABBC/DEEF/DGHF/I..J');
const G = CLASSIC.find(({ letter }) => letter === 'G');

describe('a dragged block', () => {
  it('follows the finger along free cells, and stops at walls and blocks', () => {
    const track = new Track(CLASSIC, G);
    expect(track.nearest({ x: 1.1, y: 3.5 })).toEqual({ x: 1, y: 3.5 });
    expect(track.nearest({ x: 9, y: 9 })).toEqual({ x: 2, y: 4 });
    expect(track.nearest({ x: 1, y: -5 })).toEqual({ x: 1, y: 3 });
  });

  it('goes round a corner, not across it', () => {
    const path = new Track(CLASSIC, G).path({ x: 1, y: 3.5 }, { x: 1.5, y: 4 });
    expect(along(path, 0.5)).toEqual({ x: 1, y: 4 });
    expect(along(path, 0.75)).toEqual({ x: 1.25, y: 4 });
  });

  it('settles onward after a real push, and back after a slight one', () => {
    const track = new Track(CLASSIC, G);
    const points = [3.2, 3.4].map((y) => ({ x: 1, y }));
    expect([...points, { x: 1.4, y: 4 }].map((at) => track.restingPlace(at))).toEqual([13, 17, 17]);
  });

  it('never leaves the board, moves diagonally or overlaps, wherever the finger goes', () => {
    const position = positionOf('A.BB/..BB/.C.D/.C../EE.F');
    const reach = fc.double({ min: -3, max: 8, noNaN: true });
    const fingers = fc.array(fc.record({ x: reach, y: reach }), { maxLength: 20 });
    fc.assert(
      fc.property(fc.constantFrom(...position), fingers, (piece, wishes) => {
        const track = new Track(position, piece);
        const { width, height } = SIZES[piece.shape];
        let point = pointOf(piece.at);
        for (const wish of wishes) {
          const { x, y } = (point = along(track.path(point, track.nearest(wish)), 0.7));
          expect(Number.isInteger(x) || Number.isInteger(y)).toBe(true);
          expect(x >= 0 && y >= 0 && x + width <= 4 && y + height <= 5).toBe(true);
          const overlapped = position.filter((other) => {
            const [corner, size] = [pointOf(other.at), SIZES[other.shape]];
            const across = x < corner.x + size.width && corner.x < x + width;
            return other !== piece && across && y < corner.y + size.height && corner.y < y + height;
          });
          expect(overlapped).toEqual([]);
        }
      }),
    );
  });
});
