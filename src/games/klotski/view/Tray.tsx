import dragon from 'picture:dragon-face';
import type { ComponentChildren, JSX } from 'preact';
import { pointOf, type Point } from '../grid.ts';
import { SIZES, type Block, type Shape } from '../layout.ts';
import './Tray.css';

/** The tray's width over its height. */
export const TRAY_SHAPE = 0.8;

/** Carved on each face, 100 units to a cell: a coin, a key pattern and a stem of bamboo. */
const CARVINGS: Readonly<Record<Shape, string>> = {
  small: 'M50 27a23 23 0 1 0 .01 0zM42 42h16v16H42z',
  wide: 'M60 50H48v14h26V36H34v28M140 50h12v14h-26V36h40v28M74 50h10l16-16 16 16h10M84 50l16 16 16-16',
  tall: 'M45 172v-36h8v36zM45 127V89h8v38zM45 80V46h8v34zM60 83q4-19 21-25-2 19-21 25zM38 130q-17-6-19-25 17 6 19 25zM52 38q4-12 17-15-3 13-17 15z',
  big: 'M18 50V30h12V18h20M150 18h20v12h12v20M182 150v20h-12v12h-20M50 182H30v-12H18v-20M100 30a70 70 0 1 0 .01 0z',
};

export function transformOf(shape: Shape, { x, y }: Point): string {
  const { width, height } = SIZES[shape];
  return `translate(${(x * 100) / width}%, ${(y * 100) / height}%)`;
}

/** The attributes that give an element a block's size and place in the tray. */
export function placed({ shape, at }: Block): {
  'data-shape': Shape;
  style: { transform: string };
} {
  return { 'data-shape': shape, style: { transform: transformOf(shape, pointOf(at)) } };
}

export function Face({ shape }: { readonly shape: Shape }): JSX.Element {
  const { width, height } = SIZES[shape];
  return (
    <span class={`klotski-face klotski-${shape}`}>
      <svg viewBox={`0 0 ${width * 100} ${height * 100}`} aria-hidden="true">
        <path d={CARVINGS[shape]} />
      </svg>
      {shape === 'big' && <img src={dragon} alt="" draggable={false} />}
    </span>
  );
}

interface TrayProps {
  readonly children: ComponentChildren;
  /** Opens the gate, and slides the big block out. */
  readonly open?: boolean;
}

/** The wooden tray, as large as fits the nearest size container. */
export function Tray({ children, open = false }: TrayProps): JSX.Element {
  return (
    <span class={`klotski-tray ${open ? 'klotski-open' : ''}`} dir="ltr">
      <span class="klotski-gate" />
      <span class="klotski-floor">
        <svg class="klotski-goal" viewBox="0 0 200 200" aria-hidden="true">
          <path class="klotski-chevrons" d="M78 128l22 18 22-18M78 152l22 18 22-18" />
          <rect x="12" y="12" width="176" height="176" rx="14" />
        </svg>
        {children}
      </span>
    </span>
  );
}

export function Blocks({ blocks }: { readonly blocks: readonly Block[] }): JSX.Element {
  return (
    <>
      {blocks.map((block) => (
        <span key={`${block.shape}${block.at}`} {...placed(block)}>
          <Face shape={block.shape} />
        </span>
      ))}
    </>
  );
}

/** A position to look at. It fills its parent, which must have a size of its own. */
export function Picture({ blocks }: { readonly blocks: readonly Block[] }): JSX.Element {
  return (
    <span class="klotski-picture" aria-hidden="true">
      <Tray>
        <Blocks blocks={blocks} />
      </Tray>
    </span>
  );
}
