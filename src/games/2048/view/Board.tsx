import type { ComponentChildren, CSSProperties, JSX } from 'preact';
import {
  appetiteOf,
  isCat,
  rowAndColumn,
  type Board as Cells,
  type Cell,
  type Place,
} from '../board.ts';
import type { Event, View } from '../rules.ts';
import type { Setup } from '../setup.ts';
import './Board.css';
import { characterCalled, type Character } from './characters.ts';
import { motionsOf } from './motion.ts';
import { t } from './t.ts';
import { Tile } from './Tile.tsx';

/** From one cell to the next, in hundredths of a cell, as in tiles.css. */
const STRIDE = 111.5;

interface BoardProps {
  readonly board: Cells;
  readonly character: Character;
  /** The move that led here, to be animated. */
  readonly events?: readonly Event[];
  /** Changes with each move, which ends the animation of the one before. */
  readonly turn?: number;
  /** Drawn over the tray. */
  readonly children?: ComponentChildren;
}

function nameOf(cell: Cell, { id }: Character): string {
  if (isCat(cell)) return t('hungry', { name: t(`character.${id}`), count: appetiteOf(cell) });
  return cell === 0 ? t('free') : String(cell);
}

/** The board row by row, for a screen reader. */
export function describeBoard({ board, score }: View, { character }: Setup): string {
  const rows = board.map((cells, row) =>
    t('said.row', {
      row: row + 1,
      cells: cells.map((cell) => nameOf(cell, characterCalled(character))).join(', '),
    }),
  );
  return [...rows, t('said.score', { score })].join(' ');
}

function offset(from: Place, to: Place, size: number): CSSProperties {
  const [fromRow, fromColumn] = rowAndColumn(from, size);
  const [row, column] = rowAndColumn(to, size);
  return {
    transform: `translate(${(fromColumn - column) * STRIDE}%, ${(fromRow - row) * STRIDE}%)`,
  };
}

export function Board({
  board,
  character,
  events = [],
  turn = 0,
  children,
}: BoardProps): JSX.Element {
  const size = board.length;
  const motions = motionsOf(events);

  function drawCell(cell: Cell, place: Place): JSX.Element {
    const { arrival, from = place, ghosts = [] } = motions.get(place) ?? {};
    return (
      <div key={place} class="tray-cell" role="cell" aria-label={nameOf(cell, character)}>
        {ghosts.map((ghost) => (
          <Tile
            key={`${turn}/${ghost.from}`}
            class="tile-ghost"
            cell={ghost.value}
            catPicture=""
            style={offset(ghost.from, place, size)}
          />
        ))}
        {cell !== 0 && (
          <Tile
            key={isCat(cell) ? cell : arrival ? turn : 'still'}
            class={arrival && `tile-${arrival}`}
            cell={cell}
            catPicture={character.picture}
            style={arrival === 'slid' ? offset(from, place, size) : undefined}
          />
        )}
      </div>
    );
  }

  return (
    <div class="tray tray-board" style={{ '--size': size }}>
      <div role="table" aria-label={t('board')}>
        {board.map((cells, row) => (
          <div key={row} role="row">
            {cells.map((cell, column) => drawCell(cell, row * size + column))}
          </div>
        ))}
      </div>
      {children}
    </div>
  );
}
