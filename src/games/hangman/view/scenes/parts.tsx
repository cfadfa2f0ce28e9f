// A scene is a stack of HTML layers, each holding a drawing. Only the layers move: the compositor
// does that alone, whereas motion inside an SVG is laid out and painted again at every frame.
import type { ComponentChildren, JSX } from 'preact';
import { memo } from '../../../../ui/hooks.ts';

/** The part of a scene's coordinates that is always in view. */
const VIEW = { x: 50, width: 300, height: 260 };

export const LAST_STEP = 10;

export interface Stage {
  /** From 0, untouched, to 10, lost. */
  readonly step: number;
  readonly won: boolean;
}

interface PartProps {
  readonly x?: number;
  readonly y?: number;
  /** In degrees. */
  readonly turn?: number;
  readonly size?: number;
  /** The point of the drawing that it turns and grows about. */
  readonly pivot?: readonly [x: number, y: number];
  readonly gone?: boolean;
  /** It rocks for a few seconds, and again whenever `beat` changes. */
  readonly rocks?: 'bob' | 'swell';
  readonly beat?: boolean;
  readonly children: ComponentChildren;
}

/** Scenery that stays where it is. */
export function Layer({ children }: { readonly children: ComponentChildren }): JSX.Element {
  return <svg viewBox={`${VIEW.x} 0 ${VIEW.width} ${VIEW.height}`}>{children}</svg>;
}

function percent(x: number, y: number): string[] {
  return [`${(x / VIEW.width) * 100}%`, `${(y / VIEW.height) * 100}%`];
}

/** A piece of a scene, which glides to wherever it is put. */
export function Part(props: PartProps): JSX.Element {
  const { x = 0, y = 0, turn = 0, size = 1, pivot = [0, 0], gone, rocks, beat } = props;
  const style = {
    transform: `translate(${percent(x, y).join()}) rotate(${turn}deg) scale(${size})`,
    transformOrigin: percent(pivot[0] - VIEW.x, pivot[1]).join(' '),
  };
  const drawing = <Layer>{props.children}</Layer>;
  return (
    <div class="scene-part" data-gone={gone} style={style}>
      {rocks ? (
        <div class={`scene-${rocks} ${beat ? 'scene-offbeat' : ''}`}>{drawing}</div>
      ) : (
        drawing
      )}
    </div>
  );
}

/** Places scenery that is drawn about its own origin. */
export function at(x: number, y: number, size = 1): string {
  return `translate(${x} ${y}) scale(${size})`;
}

export function Line(props: { d: string; colour: string; width?: number }): JSX.Element {
  return <path d={props.d} fill="none" stroke={props.colour} stroke-width={props.width ?? 1.5} />;
}

export function Sun(place: { readonly x: number; readonly y: number }): JSX.Element {
  return (
    <Part {...place}>
      <g fill="#ffd75e">
        <circle r="36" opacity=".16" />
        <circle r="28" opacity=".28" />
        <circle r="20" />
      </g>
    </Part>
  );
}

const CLOUDS = [
  at(62, 52, 0.9),
  at(-70, 80, 1.2),
  at(-210, 44),
  at(400, 78, 0.8),
  at(510, 46, 1.2),
  at(215, -40, 1.1),
];

export const CLOUDS_AND_BIRDS = (
  <>
    {CLOUDS.map((place) => (
      <path
        key={place}
        class="scene-cloud"
        transform={place}
        d="M0 0a10 10 0 0 1 1-20 17 17 0 0 1 31-7 13 13 0 0 1 19 8A9.5 9.5 0 0 1 54 0z"
      />
    ))}
    <Line
      d="M8 42q6-6 11 0 5-6 11 0M-22 28q4-5 8 0 4-5 8 0M372 30q5-5 9 0 4-5 9 0"
      colour="#4b5f86"
    />
  </>
);

export const Rainbow = memo(({ shown }: { readonly shown: boolean }): JSX.Element => (
  <Part gone={!shown} size={shown ? 1 : 0.8} pivot={[200, 200]}>
    {['#ff7b6b', '#ffb454', '#ffe270', '#7fd68f', '#6bb8f0', '#a98be8'].map((colour, band) => (
      <path
        key={colour}
        d={`M${20 + band * 7} 200a1 1 0 0 1 ${360 - band * 14} 0`}
        fill="none"
        stroke={colour}
        stroke-width="7"
        opacity=".8"
      />
    ))}
  </Part>
));
