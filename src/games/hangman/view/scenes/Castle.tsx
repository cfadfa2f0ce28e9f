import type { ComponentChildren, JSX } from 'preact';
import { at, Line, Part } from './parts.tsx';

const [LIGHT, SAND, SHADE, HOLLOW] = ['#fbdf9f', '#f2c879', '#dfab58', '#96622f'];

function arch(x: number, y: number, width: number, height: number): string {
  return `M${x - width / 2} ${y}v${width / 2 - height}a1 1 0 0 1 ${width} 0V${y}z`;
}

/** A bucketful of sand, standing on (x, y). */
function Tower(props: { x: number; y: number; width: number; height: number }): JSX.Element {
  const { x, y, width, height } = props;
  const half = width / 2;
  const tooth = (width + 4) / 5;
  const teeth = `h${tooth}v5h${tooth}v-5`.repeat(2);
  return (
    <g transform={at(x, y)}>
      <path d={`M${-half - 2} 0l3-${height}h${width - 2}l3 ${height}z`} fill={SAND} />
      <path
        d={`M${half + 2} 0l-3-${height}h${2 - width}v10h${width * 0.68}L${half / 2} 0z`}
        fill={SHADE}
      />
      <path
        d={`M${-half - 2} ${5 - height}v-12${teeth}h${tooth}v12z`}
        fill={LIGHT}
        stroke={LIGHT}
        stroke-width="2"
      />
      <path d={arch(-1, 25 - height, 6, 11)} fill={HOLLOW} />
      {height > 34 && <Line d={`M${3 - half}-9h7m2 5h6`} colour={SHADE} width={1.2} />}
    </g>
  );
}

function Spire({ x, colour }: { x: number; colour: string }): JSX.Element {
  return (
    <g transform={at(x, 132)}>
      <path d="M-11 0v-16h22V0z" fill={SAND} />
      <path d="M-14-15L0-42l14 27q-14 5-28 0z" fill={colour} />
      <Line d="M-9-22q9 1 16-5M-5-30q5 0 8-4" colour="#fff9" width={2} />
      <circle cy="-43" r="2.5" fill="#fff" />
    </g>
  );
}

/** It topples outwards at its step. */
function Falls(props: { now: boolean; side: number; children: ComponentChildren }): JSX.Element {
  const { now, side, children } = props;
  return (
    <Part gone={now} {...(now && { x: side * 14, y: 46, turn: side * 55 })}>
      {children}
    </Part>
  );
}

/** From the third step on, each takes another piece. */
export function Castle({ step }: { readonly step: number }): JSX.Element {
  return (
    <>
      <Falls now={step >= 9} side={1}>
        <Tower x={200} y={116} width={32} height={46} />
      </Falls>
      {[-1, 1].map((side) => {
        const later = side > 0 ? 1 : 0;
        return (
          <g key={side}>
            <Falls now={step >= 5 + later} side={side}>
              <Spire x={200 + side * 50} colour={later ? '#3fb6b2' : '#f2836b'} />
            </Falls>
            <Falls now={step >= 7 + later} side={side}>
              <path d={`M${178 + later * 28 + side * 14} 198v-48h6v5h4v-5h6v48z`} fill={SHADE} />
              <Tower x={200 + side * 50} y={200} width={30} height={66} />
            </Falls>
            <Falls now={step >= 3 + later} side={side}>
              <Tower x={200 + side * 79} y={205} width={24} height={36} />
            </Falls>
          </g>
        );
      })}
      <Falls now={step >= 10} side={-1}>
        <Tower x={200} y={202} width={52} height={86} />
        <path d={arch(199, 202, 27, 39)} fill={LIGHT} />
        <path d={arch(199, 202, 20, 35)} fill={HOLLOW} />
        <path d="M199 159l-7-7q7-9 14 0z" fill="#f9a8b4" stroke="#f9a8b4" stroke-width="2" />
      </Falls>
    </>
  );
}
