import dragon from 'picture:dragon-face';
import type { JSX } from 'preact';

const TALL = 'M2 2h6v16H2zM32 2h6v16h-6zM2 22h6v16H2zM32 22h6v16h-6z';
const SMALL = 'M12 32h6v6h-6zM22 32h6v6h-6zM2 42h6v6H2zM32 42h6v6h-6z';

/** A path, the colour of its top, and of its side. A round stroke rounds the corners. */
const LAYERS = [
  ['M2-1h36q3 0 3 3v46q0 3-3 3H2q-3 0-3-3V2q0-3 3-3z', '#96602f', '#55300f'],
  ['M.8.8h38.4v48.4H.8z', '#33200f', '#33200f'],
  [TALL, '#e8b870', '#9a6528'],
  [SMALL, '#f9edd0', '#b89d69'],
  ['M12 22h16v6H12z', '#349882', '#11544a'],
  ['M12 2h16v16H12zM12 51.5h16', '#d0412e', '#74160d'],
];

/** The classic layout. It is drawn apart from the real tray, to keep the home page light. */
export function Cover(): JSX.Element {
  return (
    <svg viewBox="-7 -7 54 65" width="100%" height="100%" stroke-width="3" stroke-linejoin="round">
      {LAYERS.flatMap(([path, top, side]) =>
        [side, top].map((colour, lift) => (
          <path
            d={path}
            fill={colour}
            stroke={colour}
            transform={`translate(0 ${0.4 - lift * 0.7})`}
          />
        )),
      )}
      <circle cx="20" cy="9.7" r="7.3" fill="#ffdf98" />
      <image href={dragon} x="14" y="3.7" width="12" height="12" />
    </svg>
  );
}
