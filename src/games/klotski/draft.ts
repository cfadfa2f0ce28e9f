// The editor's changes to a board. Each gives a sound position, or `undefined` if it cannot be made.
import { cellAt, columnOf, flood, neighboursOf, rowOf, type Cell, type Size } from './grid.ts';
import {
  blockOf,
  blockOn,
  canStand,
  cellsOf,
  goalOf,
  isBig,
  isFree,
  isWithin,
  LETTERS,
  parseShape,
  type Block,
  type Piece,
  type Position,
  type Shape,
} from './position.ts';

const ONE_CELL = parseShape('#');

/** Drops a goal that its piece no longer fits, and any gate under a piece that may not be on it. */
function mended({ board, pieces }: Position): Position {
  const goals = board.goals.filter(({ letter, to }) =>
    pieces.some((piece) => piece.letter === letter && canStand(board, piece, to)),
  );
  const barred = pieces.filter((piece) => goals.every(({ letter }) => letter !== piece.letter));
  const gates = new Set([...board.gates].filter((cell) => !blockOn(barred, cell)));
  return { board: { ...board, goals, gates }, pieces };
}

function withBlock({ board, pieces }: Position, block: Block): Position | undefined {
  const letter = Array.from(LETTERS).find((next) => pieces.every((piece) => piece.letter !== next));
  if (letter === undefined || pieces.length >= LETTERS.length) return undefined;
  // A first big block is most likely meant to leave by the bottom centre.
  const exit = { letter, to: cellAt(Math.floor(board.width / 2) - 1, board.height - 2) };
  const goals = board.goals.length === 0 && isBig(block) ? [exit] : board.goals;
  return mended({ board: { ...board, goals }, pieces: [...pieces, { ...block, letter }] });
}

/** Takes off whatever is on a cell. */
export function erase({ board, pieces }: Position, cell: Cell): Position {
  const tapped = blockOn(pieces, cell);
  if (tapped) return mended({ board, pieces: pieces.filter((piece) => piece !== tapped) });
  const without = (cells: ReadonlySet<Cell>): Set<Cell> =>
    new Set([...cells].filter((one) => one !== cell));
  return { board: { ...board, walls: without(board.walls), gates: without(board.gates) }, pieces };
}

/** Puts a block over a free cell, or clears a cell that is not. */
export function stamp(draft: Position, cell: Cell, shape: Shape): Position | undefined {
  if (!isFree(draft, cell)) return erase(draft, cell);
  const block = shape.cells
    .map((part) => ({ shape, at: cell - part }))
    .find((one) => isWithin(draft.board, one) && cellsOf(one).every((part) => isFree(draft, part)));
  return block && withBlock(draft, block);
}

/** Makes a cell a wall or a gate, whatever was on it. */
export function paint(draft: Position, cell: Cell, kind: 'walls' | 'gates'): Position {
  const { board, pieces } = erase(erase(draft, cell), cell);
  return mended({ board: { ...board, [kind]: new Set([...board[kind], cell]) }, pieces });
}

function reshaped({ board, pieces }: Position, piece: Piece, cells: readonly Cell[]): Position {
  const changed = { ...piece, ...blockOf(cells) };
  return mended({ board, pieces: pieces.map((one) => (one === piece ? changed : one)) });
}

/** Adds a free cell to the piece on `from` if it touches that. Otherwise it starts a new piece. */
export function grow(draft: Position, cell: Cell, from: Cell | undefined): Position | undefined {
  if (!isFree(draft, cell)) return undefined;
  const piece = from === undefined ? undefined : blockOn(draft.pieces, from);
  const cells = piece ? cellsOf(piece) : [];
  return piece && neighboursOf(cell).some((next) => cells.includes(next))
    ? reshaped(draft, piece, [...cells, cell])
    : withBlock(draft, { shape: ONE_CELL, at: cell });
}

/** Takes one cell off its piece, unless that would break the piece in two. */
export function trim(draft: Position, cell: Cell): Position | undefined {
  const piece = blockOn(draft.pieces, cell);
  const rest = piece ? cellsOf(piece).filter((one) => one !== cell) : [];
  if (!piece || rest.length === 0) return erase(draft, cell);
  const isWhole = flood(rest.slice(0, 1), (one) => rest.includes(one)).size === rest.length;
  return isWhole ? reshaped(draft, piece, rest) : undefined;
}

/** Makes it the goal that a piece covers this cell, with its first cell if it can. */
export function aim({ board, pieces }: Position, piece: Piece, cell: Cell): Position | undefined {
  const { letter, shape } = piece;
  const aimed = (to: Cell): Position => ({ board: { ...board, goals: [{ letter, to }] }, pieces });
  const to = shape.cells
    .map((part) => cell - part)
    .find((at) => canStand(aimed(at).board, piece, at));
  return to === undefined ? undefined : mended(aimed(to));
}

/** Whatever no longer fits is dropped, but a goal moves in with the edge. */
export function resize(draft: Position, size: Size): Position {
  const within = (cells: ReadonlySet<Cell>): Set<Cell> =>
    new Set([...cells].filter((at) => isWithin(size, { shape: ONE_CELL, at })));
  const pieces = draft.pieces.filter((piece) => isWithin(size, piece));
  const goals = pieces.flatMap(({ letter, shape }) => {
    const to = goalOf(draft.board, letter);
    if (to === undefined) return [];
    const column = Math.min(columnOf(to), size.width - shape.width);
    const wasAtFoot = rowOf(to) + shape.height === draft.board.height;
    const row = Math.min(wasAtFoot ? Infinity : rowOf(to), size.height - shape.height);
    return [{ letter, to: cellAt(column, row) }];
  });
  const { walls, gates } = draft.board;
  return mended({ board: { ...size, walls: within(walls), gates: within(gates), goals }, pieces });
}
