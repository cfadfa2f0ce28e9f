import {
  appetiteOf,
  boardOf,
  cat,
  codesOf,
  kindOf,
  type Board,
  type CellCode,
  type Place,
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
  bomb: { target: 'brick', leaves: 0 },
  key: { target: 'chest', leaves: 'bomb' },
} as const;

export type Tool = keyof typeof TOOLS;

function isTool(code: CellCode): code is Tool {
  return code in TOOLS;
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
function collide(cells: CellCode[], from: Place, to: Place, canMerge: boolean): SlideEvent[] {
  const [mover = 0, obstacle = 0] = [cells[from], cells[to]];
  if (isTool(mover) && TOOLS[mover].target === obstacle) {
    cells[to] = TOOLS[mover].leaves;
    return [{ type: 'tool-used', from, to, tool: mover }];
  }
  if (typeof mover !== 'number') return [];
  if (kindOf(obstacle) === 'cat') {
    const appetite = appetiteOf(obstacle) - 1;
    const fed = { type: 'cat-fed', from, to, value: mover } as const;
    cells[to] = appetite > 0 ? cat(appetite) : 0;
    return appetite > 0 ? [fed] : [fed, { type: 'cat-exploded', at: to }];
  }
  if (!canMerge || obstacle !== mover) return [];
  cells[to] = mover * 2;
  return [{ type: 'merged', from, to, value: mover * 2 }];
}

/** Moves one line within `cells`, nearest the wall first, and tells what happened. */
export function slideLine(cells: CellCode[], line: readonly Place[]): SlideEvent[] {
  const events: SlideEvent[] = [];
  let lastMerge: Place | undefined;
  line.forEach((from, index) => {
    const mover = cells[from] ?? 0;
    if (kindOf(mover) !== 'tile' && !isTool(mover)) return;
    const stop = line.findLastIndex((place, step) => step < index && cells[place] !== 0);
    const [obstacle, to = from] = [line[stop], line[stop + 1]];
    const collision =
      obstacle === undefined ? [] : collide(cells, from, obstacle, obstacle !== lastMerge);
    if (collision[0]?.type === 'merged') lastMerge = obstacle;
    events.push(...collision);
    cells[from] = 0;
    if (collision.length > 0) return;
    cells[to] = mover;
    if (to !== from) events.push({ type: 'slid', from, to });
  });
  return events;
}

/** The board after a move and before its new tile, or `undefined` if the move changes nothing. */
export function slide(board: Board, direction: Direction): Slide | undefined {
  const cells = codesOf(board);
  const events = linesTowards(direction, board.length).flatMap((line) => slideLine(cells, line));
  if (events.length === 0) return undefined;
  const gained = events.reduce((sum, event) => sum + ('value' in event ? event.value : 0), 0);
  return { board: boardOf(cells), gained, events };
}

export function canSlide(board: Board): boolean {
  return DIRECTIONS.some((direction) => slide(board, direction));
}

/** The move that scores most. Its merit is obvious to a player. */
export function plainestMove(board: Board): Direction | undefined {
  const gain = (direction: Direction): number => slide(board, direction)?.gained ?? -1;
  return DIRECTIONS.filter((way) => gain(way) >= 0).sort((a, b) => gain(b) - gain(a))[0];
}
