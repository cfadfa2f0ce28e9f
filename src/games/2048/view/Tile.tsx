import type { JSX } from 'preact';
import { appetiteOf, kindOf, type CellCode } from '../board.ts';
import './tiles.css';

/** Digits are white unless they are given here, and any higher tile is black. */
const COLOURS: Readonly<Partial<Record<CellCode, readonly [face: string, digits?: string]>>> = {
  2: ['#fff4de', '#3a2c1c'],
  4: ['#fde2ab', '#3a2c1c'],
  8: ['#fac36e', '#3a2412'],
  16: ['#f8a04f', '#331c0b'],
  32: ['#f68668', '#33120b'],
  64: ['#c43a28'],
  128: ['#a62d69'],
  256: ['#7a3da8'],
  512: ['#3f51b5'],
  1024: ['#146ea3'],
  2048: ['#ffd12e', '#3a2800'],
  4096: ['#0d7a66'],
  8192: ['#43701c'],
  16384: ['#7b2340'],
  32768: ['#232a66', '#ffd12e'],
  bomb: ['#e3e8f0'],
  key: ['#2f5f8f'],
};

interface TileProps {
  readonly code: CellCode;
  /** For anything but a number. */
  readonly picture: string;
  readonly transform?: string;
  readonly hidden?: boolean | undefined;
}

/** A number, a Cat or a thing. The cell beneath it names it for screen readers. */
export function Tile({ code, picture, transform, hidden }: TileProps): JSX.Element {
  const [face, digits] = COLOURS[code] ?? [];
  const style = { '--tile': face, '--digits': digits, transform };
  return (
    <div class="tile" data-code={code} data-hidden={hidden || undefined} style={style}>
      {typeof code === 'number' ? (
        <span style={{ fontSize: `${Math.min(0.46, 1.36 / String(code).length)}em` }}>{code}</span>
      ) : (
        <img src={picture} alt="" />
      )}
      {kindOf(code) === 'cat' && <b>{appetiteOf(code)}</b>}
    </div>
  );
}
