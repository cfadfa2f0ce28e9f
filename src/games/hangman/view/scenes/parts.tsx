import type { ComponentChildren, JSX } from 'preact';

interface PartProps {
  readonly x?: number;
  readonly y?: number;
  /** In degrees, about the middle of its foot. */
  readonly turn?: number;
  readonly size?: number;
  readonly gone?: boolean;
  readonly children: ComponentChildren;
}

/** A piece of a scene, which glides to wherever it is put. */
export function Part(props: PartProps): JSX.Element {
  const { x = 0, y = 0, turn = 0, size = 1, gone, children } = props;
  const transform = `translate(${x}px, ${y}px) rotate(${turn}deg) scale(${size})`;
  return (
    <g class="scene-part" data-gone={gone} style={{ transform }}>
      {children}
    </g>
  );
}

/** Places scenery that is drawn about its own origin. */
export function at(x: number, y: number, size = 1): string {
  return `translate(${x} ${y}) scale(${size})`;
}

export function Line(props: { d: string; colour: string; width?: number }): JSX.Element {
  return <path d={props.d} fill="none" stroke={props.colour} stroke-width={props.width ?? 1.5} />;
}

const CLOUDS = [
  at(62, 52, 0.9),
  at(-70, 80, 1.2),
  at(-210, 44),
  at(400, 78, 0.8),
  at(510, 46, 1.2),
  at(215, -40, 1.1),
];

export function Sky({ sunX, sunY }: { sunX: number; sunY: number }): JSX.Element {
  return (
    <>
      <g transform={at(sunX, sunY)} fill="#ffd75e">
        <circle r="36" opacity=".16" />
        <circle r="28" opacity=".28" />
        <circle r="20" />
      </g>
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
}

export function Rainbow({ shown }: { readonly shown: boolean }): JSX.Element {
  return (
    <Part gone={!shown} size={shown ? 1 : 0.8}>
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
  );
}
