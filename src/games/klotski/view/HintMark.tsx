import type { JSX } from 'preact';
import { pointOf } from '../grid.ts';
import { SIZES } from '../layout.ts';
import { placed } from './Tray.tsx';
import type { Hint } from './useSolver.ts';

/** Draws a move without playing it: where the block would land, and an arrow along its route. */
export function HintMark({ piece, route }: Hint): JSX.Element {
  const { width, height } = SIZES[piece.shape];
  const points = route.map(pointOf).map(({ x, y }) => ({ x: x + width / 2, y: y + height / 2 }));
  const { x, y } = points.at(-1) ?? pointOf(piece.at);
  const previous = points.at(-2) ?? { x, y };
  const [dx, dy] = [(x - previous.x) * 0.2, (y - previous.y) * 0.2];
  const shaft = points.map((point) => `${point.x} ${point.y}`).join(' ');
  const tip = `${x + dx} ${y + dy}`;
  const arrow = `M${shaft} ${tip}M${x + dy} ${y + dx} ${tip} ${x - dy} ${y - dx}`;
  return (
    <>
      <span class="klotski-ghost" {...placed({ ...piece, at: route.at(-1) ?? piece.at })} />
      <svg class="klotski-arrow" viewBox="0 0 4 5" aria-hidden="true">
        <path d={arrow} />
        <path d={arrow} />
      </svg>
    </>
  );
}
