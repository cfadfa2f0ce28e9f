import type { CSSProperties, JSX } from 'preact';
import { appetiteOf, isCat, type Cell } from '../board.ts';
import './tiles.css';

interface TileProps {
  readonly cell: Cell;
  readonly catPicture: string;
  readonly class?: string | undefined;
  readonly style?: CSSProperties | undefined;
}

/** A numbered tile or a Cat. Its cell names it for screen readers. */
export function Tile({ cell, catPicture, class: extra = '', style }: TileProps): JSX.Element {
  if (isCat(cell)) {
    return (
      <div class={`tile tile-cat ${extra}`} aria-hidden="true">
        <img src={catPicture} alt="" />
        <b>{appetiteOf(cell)}</b>
      </div>
    );
  }
  const fontSize = `${Math.min(0.46, 1.36 / String(cell).length)}em`;
  return (
    <div class={`tile ${extra}`} data-rank={Math.log2(cell)} style={style} aria-hidden="true">
      <span style={{ fontSize }}>{cell}</span>
    </div>
  );
}
