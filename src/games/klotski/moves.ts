import { excerpt, fail, ok, type Result } from '../../engine/result.ts';
import { cellAt, cellName, DIRECTIONS, nextTo, type Cell } from './grid.ts';
import { cellsOf, isOnBoard, type Piece, type Position } from './layout.ts';

export interface Move {
  readonly letter: string;
  /** The new place of the piece's top-left cell. */
  readonly to: Cell;
}

/** The places that a piece passes through, from where it stands to where it stops. */
export type Route = readonly Cell[];

export function makeMove({ letter, to }: Move): string {
  return `${letter} ${cellName(to)}`;
}

export function parseMove(text: string): Result<Move> {
  const [, letter, column = '', row] = /^(\p{L}) ([a-d])([1-5])$/u.exec(text) ?? [];
  const to = cellAt('abcd'.indexOf(column), Number(row) - 1);
  if (letter === undefined || to === undefined) {
    return fail('klotski.problem.move', { text: excerpt(text) });
  }
  return ok({ letter, to });
}

/** A shortest route to each place that a piece can slide to, its own first, nearest first. */
export function routesOf(position: Position, piece: Piece): ReadonlyMap<Cell, Route> {
  const taken = new Set(position.filter(({ letter }) => letter !== piece.letter).flatMap(cellsOf));
  const routes = new Map<Cell, Route>([[piece.at, [piece.at]]]);
  for (const [place, route] of routes) {
    for (const direction of DIRECTIONS) {
      const at = nextTo(place, direction);
      if (at === undefined || routes.has(at)) continue;
      const moved = { shape: piece.shape, at };
      if (isOnBoard(moved) && !cellsOf(moved).some((cell) => taken.has(cell))) {
        routes.set(at, [...route, at]);
      }
    }
  }
  return routes;
}

export function legalMoves(position: Position): Move[] {
  return position.flatMap((piece) =>
    [...routesOf(position, piece).keys()].slice(1).map((to) => ({ letter: piece.letter, to })),
  );
}

/** The position after a legal move. */
export function after(position: Position, { letter, to }: Move): Position {
  return position.map((piece) => (piece.letter === letter ? { ...piece, at: to } : piece));
}
