// What Klotski calls things, and says of a game.
import { catalogue } from '../../../platform/messages.ts';
import { cellName, cellsIn, STEPS, type Cell, type Direction } from '../grid.ts';
import type en from '../messages/en.json';
import type { Route } from '../moves.ts';
import {
  cellsOf,
  classicNameOf,
  goalOf,
  inReadingOrder,
  isBig,
  isClassic,
  isFree,
  pieceLettered,
  type Board,
  type Move,
  type Piece,
  type Position,
  type Shape,
} from '../position.ts';

export const t = catalogue<(typeof en)['klotski']>('klotski');

/** A longer list of cells is cut short when it is spoken. */
const MOST_SPOKEN = 40;

export function isRectangle({ width, height, cells }: Shape): boolean {
  return cells.length === width * height;
}

export function listCells(cells: readonly Cell[]): string {
  const names = cells.slice(0, MOST_SPOKEN).map(cellName);
  return names.join(', ') + (cells.length > MOST_SPOKEN ? '…' : '');
}

function shapeName({ shape }: Piece): string {
  const name = classicNameOf(shape);
  if (name) return t(`shape.${name}`);
  const { width, height, cells } = shape;
  if (isRectangle(shape)) return t('shape.rectangle', { width, height });
  return cells.length === 3 ? t('shape.ell') : t('shape.other', { count: cells.length });
}

/** Such as "Tall block at a1". A shape that its name does not tell is spelt out in cells. */
export function pieceName(board: Board, piece: Piece): string {
  const goal = goalOf(board, piece.letter);
  const name = shapeName(piece);
  const placed = isRectangle(piece.shape)
    ? t('block', { name, cell: cellName(piece.at) })
    : t('blockOn', { name, cell: cellName(piece.at), cells: listCells(cellsOf(piece)) });
  // On the classic board the big block's goal goes without saying.
  const isPlain = goal === undefined || (isBig(piece) && isClassic({ board, pieces: [piece] }));
  return isPlain ? placed : t('blockFor', { block: placed, goal: cellName(goal) });
}

/** What a message says of a move: which block, and where to. */
export function moveWords(position: Position, move: Move): { block: string; to: string } {
  const piece = pieceLettered(position, move.letter) as Piece;
  return { block: pieceName(position.board, piece), to: cellName(move.to) };
}

/** The way a route goes, or `turn` if it goes round a corner. */
export function wayOf(route: Route): Direction | 'turn' {
  const goes = (way: Direction): boolean =>
    route.slice(1).every((cell, index) => cell - (route[index] as Cell) === STEPS[way]);
  return (Object.keys(STEPS) as Direction[]).find(goes) ?? 'turn';
}

/** The board read aloud: its blocks in reading order, its free cells, then what else it has. */
export function describe(position: Position): string {
  const { board, pieces } = position;
  const free = listCells(cellsIn(board).filter((cell) => isFree(position, cell)));
  const names = inReadingOrder(pieces).map((piece) => pieceName(board, piece));
  return [
    !isClassic(position) && t('describeSize', { width: board.width, height: board.height }),
    t('describe', { blocks: names.join('; '), free }),
    board.walls.size > 0 && t('describeWalls', { cells: listCells([...board.walls]) }),
    board.gates.size > 0 && t('describeGates', { cells: listCells([...board.gates]) }),
  ]
    .filter(Boolean)
    .join(' ');
}
