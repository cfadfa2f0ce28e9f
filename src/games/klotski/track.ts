import { cellAt, nextTo, pointOf, type Cell, type Point } from './grid.ts';
import type { Piece, Position } from './layout.ts';
import { routesOf } from './moves.ts';

/** A push of this share of a cell is meant as a move; less is a tap, or a change of mind. */
export const NUDGE = 0.3;

export function distance(from: Point, to: Point): number {
  return Math.abs(to.x - from.x) + Math.abs(to.y - from.y);
}

export function lengthOf(path: readonly Point[]): number {
  return path.reduce((sum, point, index) => sum + distance(path[index - 1] ?? point, point), 0);
}

/** The point that lies so far along a path, or its end. */
export function along([from, to, ...rest]: readonly Point[], length: number): Point {
  if (!from || !to) return from as Point;
  const leg = distance(from, to);
  if (length >= leg) return along([to, ...rest], length - leg);
  const share = length / leg;
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

function least<T>(items: readonly T[], cost: (item: T) => number): T {
  return items.reduce((best, item) => (cost(item) < cost(best) ? item : best));
}

/** The two places that a point lies between; the same twice when it is on one. */
function endsOf({ x, y }: Point): Cell[] {
  return [Math.floor, Math.ceil].map((round) => cellAt(round(x), round(y)) as Cell);
}

/**
 * The straight lines that join the places which one piece can reach. A block that is kept on
 * them cannot leave the board, cut a corner or overlap another.
 */
export class Track {
  private readonly position: Position;
  private readonly piece: Piece;
  private readonly places: readonly Cell[];

  constructor(position: Position, piece: Piece) {
    this.position = position;
    this.piece = piece;
    this.places = [...routesOf(position, piece).keys()];
  }

  nearest(wish: Point): Point {
    const points = this.places.flatMap((place) => {
      const { x, y } = pointOf(place);
      const reach = (direction: 'right' | 'down'): number =>
        Number(this.places.includes(nextTo(place, direction) ?? -1));
      return [
        { x: Math.min(Math.max(wish.x, x), x + reach('right')), y },
        { x, y: Math.min(Math.max(wish.y, y), y + reach('down')) },
      ];
    });
    return least(points, ({ x, y }) => Math.hypot(wish.x - x, wish.y - y));
  }

  /** The shortest way between two points of the track, or nothing if `from` is off it. */
  path(from: Point, to: Point): Point[] | undefined {
    if (!endsOf(from).every((end) => this.places.includes(end))) return undefined;
    if (endsOf(from).join() === endsOf(to).join()) return [from, to];
    const paths = endsOf(from).flatMap((at) => {
      const routes = routesOf(this.position, { ...this.piece, at });
      return endsOf(to).map((end) => [from, ...(routes.get(end) ?? []).map(pointOf), to]);
    });
    return least(paths, lengthOf);
  }

  /** The place where a block settles when it is let go at a point. */
  restingPlace(point: Point): Cell {
    const leaning = (end: Cell): number => (end === this.piece.at ? 1 - 2 * NUDGE : 0);
    return least(endsOf(point), (end) => distance(point, pointOf(end)) + leaning(end));
  }
}
