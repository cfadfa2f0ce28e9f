import {
  appetiteOf,
  boardOf,
  cat,
  cellsOf,
  isCat,
  type Board,
  type Cell,
  type Place,
} from './board.ts';

export const DIRECTIONS = ['left', 'right', 'up', 'down'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export type SlideEvent =
  | { readonly type: 'slid'; readonly from: Place; readonly to: Place }
  /** The tile from `from` joined the one that is at `to`, or has just slid there. */
  | { readonly type: 'merged'; readonly from: Place; readonly to: Place; readonly value: number }
  | { readonly type: 'cat-fed'; readonly from: Place; readonly to: Place; readonly value: number }
  | { readonly type: 'cat-exploded'; readonly at: Place };

export interface Slide {
  readonly board: Board;
  readonly gained: number;
  readonly events: readonly SlideEvent[];
}

/** The rows or columns, each starting at the wall that its tiles move towards. */
function linesTowards(direction: Direction, size: number): Place[][] {
  const across = direction === 'left' || direction === 'right';
  const backwards = direction === 'right' || direction === 'down';
  const indices = [...Array(size).keys()];
  const fromWall = backwards ? indices.toReversed() : indices;
  return indices.map((line) =>
    fromWall.map((step) => (across ? line * size + step : step * size + line)),
  );
}

/** Moves one line's tiles within `cells`, nearest the wall first, and tells what happened. */
function slideLine(cells: Cell[], line: readonly Place[]): SlideEvent[] {
  const events: SlideEvent[] = [];
  const cats: { readonly at: Place; appetite: number }[] = [];
  let settled = 0;
  let mergeable: Place | undefined;

  for (const from of line) {
    const cell = cells[from] ?? 0;
    if (isCat(cell)) cats.push({ at: from, appetite: appetiteOf(cell) });
    if (isCat(cell) || cell === 0) continue;
    cells[from] = 0;
    const nearest = cats.at(-1);
    if (nearest) {
      events.push({ type: 'cat-fed', from, to: nearest.at, value: cell });
      cells[nearest.at] = --nearest.appetite > 0 ? cat(nearest.appetite) : 0;
      if (nearest.appetite > 0) continue;
      events.push({ type: 'cat-exploded', at: nearest.at });
      cats.pop();
    } else if (mergeable !== undefined && cells[mergeable] === cell) {
      events.push({ type: 'merged', from, to: mergeable, value: cell * 2 });
      cells[mergeable] = cell * 2;
      mergeable = undefined;
    } else {
      mergeable = line[settled++] ?? from;
      if (mergeable !== from) events.push({ type: 'slid', from, to: mergeable });
      cells[mergeable] = cell;
    }
  }
  return events;
}

/** The board after a move and before its new tile, or nothing if the move changes nothing. */
export function slide(board: Board, direction: Direction): Slide | undefined {
  const cells = cellsOf(board);
  const events = linesTowards(direction, board.length).flatMap((line) => slideLine(cells, line));
  if (events.length === 0) return undefined;
  const gained = events.reduce((sum, event) => sum + ('value' in event ? event.value : 0), 0);
  return { board: boardOf(cells), gained, events };
}

export function canSlide(board: Board): boolean {
  return DIRECTIONS.some((direction) => slide(board, direction));
}
