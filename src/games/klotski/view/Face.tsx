import dragon from 'picture:dragon-face';
import type { ComponentChildren, CSSProperties, JSX } from 'preact';
import { memo } from '../../../ui/hooks.ts';
import { cellsIn, pointOf, type Cell, type Point, type Size } from '../grid.ts';
import { clipPath, outline, svgPath, type Cut } from '../outline.ts';
import { classicNameOf, type Block, type Shape } from '../position.ts';
import './Face.css';
import { isRectangle } from './words.ts';

/** A block's top. Its side shows in the wider gap below. */
const TOP: Cut = { inset: 0.028, below: 0.085, radius: 0.13 };
const GROOVE: Cut = { inset: 0.17, below: 0.227, radius: 0.1 };

/** The colours of a top where it is lit and where it is shaded, of a side, and of a carving. */
const MATERIALS = {
  ivory: ['#fff8e6', '#eedcb4', '#b89d69', '#c4a56a'],
  bamboo: ['#f0c582', '#d79d52', '#9a6528', '#b67d38'],
  jade: ['#48ad96', '#1f7f6e', '#11544a', '#bdebd9'],
  lapis: ['#5b94d6', '#2f5fa5', '#1b3a6b', '#c9e0fb'],
  plum: ['#a377c4', '#714596', '#452760', '#e7d3f7'],
  slate: ['#93a3ad', '#5d6e7b', '#36434e', '#e3ebef'],
  lacquer: ['#e2513a', '#b0281b', '#74160d', '#ffd98a'],
} as const;

/** Carved on the classic shapes, 100 units to a cell: a coin, a key pattern, bamboo, a frame. */
const CARVINGS = {
  small: 'M50 28a22 22 0 1 0 .01 0zM42.5 42.5h15v15h-15z',
  wide: 'M60 50H48v14h26V36H34v28M140 50h12v14h-26V36h40v28M74 50h10l16-16 16 16h10M84 50l16 16 16-16',
  tall: 'M45 172v-36h8v36zM45 127V89h8v38zM45 80V46h8v34zM60 83q4-19 21-25-2 19-21 25zM38 130q-17-6-19-25 17 6 19 25zM52 38q4-12 17-15-3 13-17 15z',
  big: 'M20 52V33h12V21h20M148 21h20v12h12v19M180 148v19h-12v12h-20M52 179H32v-12H20v-19M100 34a66 66 0 1 0 .01 0z',
} as const;

export function transformOf({ x, y }: Point): string {
  return `translate(${x}em, ${y}em)`;
}

export function sizeOf({ width, height }: Size): CSSProperties {
  return { width: `${width}em`, height: `${height}em` };
}

/** The style that gives an element a block's size and place in the tray. */
export function placed({ shape, at }: Block): CSSProperties {
  return { ...sizeOf(shape), transform: transformOf(pointOf(at)) };
}

interface DrawingProps {
  readonly size: Size;
  readonly class?: string;
  readonly children: ComponentChildren;
}

/** An SVG over its parent, in which the unit is a cell. */
export function Drawing({ size, class: name = '', children }: DrawingProps): JSX.Element {
  return (
    <svg
      class={`klotski-drawing ${name}`}
      viewBox={`0 0 ${size.width} ${size.height}`}
      aria-hidden="true"
    >
      {children}
    </svg>
  );
}

/** Shapes that move alike are drawn in the same material. */
function materialOf(shape: Shape): keyof typeof MATERIALS {
  const { width, height, cells } = shape;
  if (cells.length === 1) return 'ivory';
  if (height === 1) return 'jade';
  if (width === 1) return 'bamboo';
  if (isRectangle(shape)) return 'slate';
  if (cells.length === 3) return 'lapis';
  return cells.length === 4 ? 'plum' : 'slate';
}

/** The largest square within a shape, as near its middle as can be. */
function squareWithin(shape: Shape): { at: Cell; side: number } {
  const offCentre = (at: Cell, side: number): number =>
    Math.hypot(pointOf(at).x + (side - shape.width) / 2, pointOf(at).y + (side - shape.height) / 2);
  const covered = new Set(shape.cells);
  for (let side = Math.min(shape.width, shape.height, 4); ; side--) {
    const square = cellsIn({ width: side, height: side });
    const fitting = shape.cells.filter((at) => square.every((cell) => covered.has(at + cell)));
    const [at] = fitting.sort((one, other) => offCentre(one, side) - offCentre(other, side));
    if (at !== undefined) return { at, side };
  }
}

function Medallion({ shape }: { readonly shape: Shape }): JSX.Element {
  const { at, side } = squareWithin(shape);
  const centred = { x: (shape.width - side) / 2, y: (shape.height - side) / 2 };
  const transform = transformOf(isRectangle(shape) ? centred : pointOf(at));
  return (
    <span class="klotski-medallion" style={{ ...sizeOf({ width: side, height: side }), transform }}>
      <img src={dragon} alt="" draggable={false} />
    </span>
  );
}

/** Any other shape has one groove right round it, which shows it to be one piece. */
function Carving({ shape, isHero }: FaceProps): JSX.Element | null {
  const name = classicNameOf(shape);
  if (name && isHero === (name === 'big')) {
    return <path class={`klotski-carving klotski-carving-${name}`} d={CARVINGS[name]} />;
  }
  if (name === 'small') return null;
  const studs = shape.cells
    .map(pointOf)
    .map(({ x, y }) => `M${x + 0.5} ${y + 0.37}l.1 .1-.1 .1-.1-.1z`);
  return <path class="klotski-groove" d={svgPath(outline(shape.cells, GROOVE)) + studs.join('')} />;
}

interface FaceProps {
  readonly shape: Shape;
  /** It is the piece that must reach the goal. */
  readonly isHero?: boolean;
  /** Shown in place of the carving. */
  readonly picture?: ComponentChildren;
}

/** A block of any shape, as large as its parent. */
export const Face = memo(({ shape, isHero = false, picture }: FaceProps) => {
  const top = outline(shape.cells, TOP);
  const edge = svgPath(top);
  const material = picture ? 'ivory' : isHero ? 'lacquer' : materialOf(shape);
  const [lit, shaded, side, carved] = MATERIALS[material];
  const colours = { '--lit': lit, '--shaded': shaded, '--side': side, '--carved': carved };
  return (
    <span class={`klotski-face klotski-${material}`} style={colours}>
      <Drawing size={shape}>
        <path class="klotski-shadow" d={edge} />
        <path class="klotski-side" d={edge} />
      </Drawing>
      <span class="klotski-top" style={{ clipPath: clipPath(top) }}>
        {picture}
        <Drawing size={shape}>
          <path class="klotski-bevel" d={edge} />
          {!picture && <Carving shape={shape} isHero={isHero} />}
        </Drawing>
        {isHero && !picture && <Medallion shape={shape} />}
      </span>
    </span>
  );
});
