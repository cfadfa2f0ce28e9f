import cat from 'picture:grinning-cat';
import type { JSX } from 'preact';
import { Tile } from './Tile.tsx';

/** A gentle game has no Cat, so neither has its cover. */
export function Cover({ gentle }: { readonly gentle: boolean }): JSX.Element {
  const codes = [2, 0, 8, 4, gentle ? 128 : 'cat:3', 32, 16, 64, 256] as const;
  return (
    <div class="tray" style={{ '--size': 3, '--side': '84cqmin' }}>
      {codes.map((code, place) => (
        <div key={place} class="tray-cell">
          {code !== 0 && <Tile code={code} picture={cat} />}
        </div>
      ))}
    </div>
  );
}
