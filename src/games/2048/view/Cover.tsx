import cat from 'picture:grinning-cat';
import type { JSX } from 'preact';
import type { Cell } from '../board.ts';
import { Tile } from './Tile.tsx';

const CELLS: readonly Cell[] = [2, 0, 8, 4, 'cat:3', 32, 16, 64, 256];

export function Cover(): JSX.Element {
  return (
    <div class="tray" style={{ '--size': 3, '--side': '84cqmin' }}>
      {CELLS.map((cell) => (
        <div key={cell} class="tray-cell">
          {cell !== 0 && <Tile cell={cell} catPicture={cat} />}
        </div>
      ))}
    </div>
  );
}
