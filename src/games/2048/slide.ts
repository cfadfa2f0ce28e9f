import {
  boardOf,
  cellsOf,
  FREE,
  makeCell,
  type Board,
  type Cell,
  type Place,
  type Thing,
} from './board.ts';

export const DIRECTIONS = ['left', 'right', 'up', 'down'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export type SlideEvent =
  | { readonly type: 'slid'; readonly from: Place; readonly to: Place }
  /** The tile from `from` joined the one that is at `to`, or has just slid there. */
  | { readonly type: 'merged'; readonly from: Place; readonly to: Place; readonly value: number }
  | { readonly type: 'cat-fed'; readonly from: Place; readonly to: Place; readonly value: number }
  | { readonly type: 'cat-exploded'; readonly at: Place }
  /** The tool from `from` was used up on its target at `to`. */
  | { readonly type: 'tool-used'; readonly from: Place; readonly to: Place; readonly tool: Tool };

export interface Slide {
  readonly board: Board;
  readonly gained: number;
  readonly events: readonly SlideEvent[];
}

/** The things that slide. Each is used up on its target, and leaves a cell in the target's place. */
const TOOLS = {
  bomb: { target: 'brick', leaves: FREE },
  key: { target: 'chest', leaves: { kind: 'bomb' } },
} as const satisfies Partial<Record<Thing, { target: Thing; leaves: Cell }>>;

export type Tool = keyof typeof TOOLS;

function isTool(kind: Cell['kind']): kind is Tool {
  return kind in TOOLS;
}

/** The rows or columns, each starting at the wall that its tiles move towards. */
export function linesTowards(direction: Direction, size: number): Place[][] {
  const across = direction === 'left' || direction === 'right';
  const backwards = direction === 'right' || direction === 'down';
  const indices = [...Array(size).keys()];
  const fromWall = backwards ? indices.toReversed() : indices;
  return indices.map((line) =>
    fromWall.map((step) => (across ? line * size + step : step * size + line)),
  );
}

/** Lets the cell at `from` run into the one at `to`. No events mean that it is merely stopped. */
function collide(cells: Cell[], from: Place, to: Place, canMerge: boolean): SlideEvent[] {
  const [mover = FREE, obstacle = FREE] = [cells[from], cells[to]];
  if (isTool(mover.kind) && TOOLS[mover.kind].target === obstacle.kind) {
    cells[to] = TOOLS[mover.kind].leaves;
    return [{ type: 'tool-used', from, to, tool: mover.kind }];
  }
  if (mover.kind !== 'tile') return [];
  if (obstacle.kind === 'cat') {
    const appetite = obstacle.appetite - 1;
    const fed = { type: 'cat-fed', from, to, value: mover.value } as const;
    cells[to] = appetite > 0 ? { kind: 'cat', appetite } : FREE;
    return appetite > 0 ? [fed] : [fed, { type: 'cat-exploded', at: to }];
  }
  if (!canMerge || obstacle.kind !== 'tile' || obstacle.value !== mover.value) return [];
  cells[to] = { kind: 'tile', value: mover.value * 2 };
  return [{ type: 'merged', from, to, value: mover.value * 2 }];
}

/** Moves one line within `cells`, nearest the wall first, and tells what happened. */
export function slideLine(cells: Cell[], line: readonly Place[]): SlideEvent[] {
  const events: SlideEvent[] = [];
  let lastMerge: Place | undefined;
  line.forEach((from, index) => {
    const mover = cells[from] ?? FREE;
    if (mover.kind !== 'tile' && !isTool(mover.kind)) return;
    const stop = line.findLastIndex((place, step) => step < index && cells[place]?.kind !== 'free');
    const [obstacle, to = from] = [line[stop], line[stop + 1]];
    const collision =
      obstacle === undefined ? [] : collide(cells, from, obstacle, obstacle !== lastMerge);
    if (collision[0]?.type === 'merged') lastMerge = obstacle;
    events.push(...collision);
    cells[from] = FREE;
    if (collision.length > 0) return;
    cells[to] = mover;
    if (to !== from) events.push({ type: 'slid', from, to });
  });
  return events;
}

/** The board after a move and before its new tile, or `undefined` if the move changes nothing. */
export function slide(board: Board, direction: Direction): Slide | undefined {
  const cells = cellsOf(board);
  const events = linesTowards(direction, board.length).flatMap((line) => slideLine(cells, line));
  if (events.length === 0) return undefined;
  const gained = events.reduce((sum, event) => sum + ('value' in event ? event.value : 0), 0);
  return { board: boardOf(cells.map(makeCell)), gained, events };
}

export function canSlide(board: Board): boolean {
  return DIRECTIONS.some((direction) => slide(board, direction));
}

/** The move that scores most. Its merit is obvious to a player. */
export function plainestMove(board: Board): Direction | undefined {
  const gain = (direction: Direction): number => slide(board, direction)?.gained ?? -1;
  return DIRECTIONS.filter((way) => gain(way) >= 0).sort((a, b) => gain(b) - gain(a))[0];
}
