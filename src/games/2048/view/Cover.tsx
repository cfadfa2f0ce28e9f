import cat from 'picture:grinning-cat';
import type { JSX } from 'preact';
import { Tile } from './Tile.tsx';

const VALUES = [2, 0, 8, 4, 128, 32, 16, 64, 256];
const CAT_PLACE = 4;

/** A gentle game has no Cat, so neither has its cover. */
export function Cover({ gentle }: { readonly gentle: boolean }): JSX.Element {
  return (
    <div class="tray" style={{ '--size': 3, '--side': '84cqmin' }}>
      {VALUES.map((value, place) => {
        const isCat = place === CAT_PLACE && !gentle;
        return (
          <div key={place} class="tray-cell">
            {value > 0 && (
              <Tile
                cell={isCat ? { kind: 'cat', appetite: 3 } : { kind: 'tile', value }}
                picture={cat}
              />
            )}
          </div>
        );
      })}
    </div>
  );
}
