import type { JSX } from 'preact';
import { memo } from '../../../../ui/hooks.ts';
import { at, CLOUDS_AND_BIRDS, Layer, Line, Part, Sun, type Stage } from './parts.tsx';

const [INK, WOOD, GRAIN] = ['#33241c', '#8a5530', '#b57a48'];

/** The first three steps: post, beam and brace. The rope is the fourth, and the figure the rest. */
const TIMBERS = ['M140 224V34', 'M128 36h112', 'M141 76l39-39'];
const LIMBS = [
  'M226 112v48',
  'M226 122l-22 24',
  'M226 122l22 24',
  'M226 160l-16 34',
  'M226 160l16 34',
];

const CACTI = [at(322, 228), at(76, 206, 0.65), at(-90, 236, 1.1), at(440, 208, 0.6), at(550, 244)];

const BLOSSOMS = CACTI.map((place) => (
  <g key={place} transform={place}>
    <Line d="M-4-71h0m4-4h0m4 4h0M17-60h0M-17-50h0" colour="#ff5d96" width={7} />
  </g>
));

function Cactus({ place }: { readonly place: string }): JSX.Element {
  const arms = 'M0-22h-9q-8 0-8-8v-14M0-32h9q8 0 8-8v-14';
  return (
    <g transform={place}>
      <ellipse cx="-6" cy="6" rx="22" ry="4" fill="#b5651d33" />
      <Line d={arms} colour="#3c9462" width={10} />
      <Line d="M0 0v-62" colour="#45a56e" width={15} />
      <Line d="M-2 0v-62M-18-32v-12M16-42v-12" colour="#7fcf98" />
    </g>
  );
}

const Land = memo(() => (
  <Layer>
    {CLOUDS_AND_BIRDS}
    <path
      d="M-260 190l30-50h70l16 26h40l14 24zM250 190l24-34 6-30h46l8 28 18 6 20 30zM470 190l20-44h80l30 44z"
      fill="#e09a76"
    />
    <path
      d="M-70 194l26-36 6-46h44l5 22h16l8 32 40 28zM372 194l14-30 4-44h14l5 44 18 30z"
      fill="#cd7653"
    />
    <Line d="M-34 126h36m-40 14h58m-66 24h70" colour="#e09a76" width={2} />
    <path d={`M-800 190q130-20 260 0${'t260 0'.repeat(7)}v90H-800z`} fill="#f6c67f" />
    <path d={`M-800 216q170 22 340 0${'t340 0'.repeat(5)}v60H-800z`} fill="#eeb063" />
    <Line
      d="M-130 240q20-5 40 0M20 246q20-5 40 0m210 2q20-5 40 0m110-10q20-5 40 0"
      colour="#d9944a"
    />
    <path
      d="M92 246q2-13 14-12t13 12zm30 2q3-8 10-5l3 5zM476 236q4-16 18-13t12 13z"
      fill="#b9794e"
    />
    {CACTI.map((place) => (
      <Cactus key={place} place={place} />
    ))}
    <path d="M104 230q36-20 72 0z" fill="#d9944a" />
  </Layer>
));

function Head({ step, won }: Stage): JSX.Element {
  const eyes = step === 10 ? 'M-9-2q3 3 6 0m6 0q3 3 6 0' : 'M-6-3v1m12-1v1';
  const curve = won ? 9 : 4 - (step - 5) * 2;
  return (
    <>
      <circle r="17" fill="#fff4df" stroke={INK} stroke-width="3.5" />
      <Line d={eyes} colour={INK} width={step === 10 ? 1.8 : 3.5} />
      <Line d={`M-6 ${7 - curve / 3}q6 ${curve} 12 0`} colour={INK} width={2} />
    </>
  );
}

const HAT = (
  <>
    <path d="M-13 0l3-17q10 5 20 0l3 17z" fill="#b5651d" />
    <path d="M-13-5h26v5h-26z" fill="#e2503f" />
    <Line d="M-25-5q3 6 12 6h26q9 0 12-6" colour="#8a4a14" width={4} />
  </>
);

/** The classic drawing, a stroke at each miss. After a win the figure jumps for joy. */
export function Desert(stage: Stage): JSX.Element {
  const { step, won } = stage;
  const drawn = (from: number): object => ({ gone: step < from, y: step < from ? -14 : 0 });
  const resting = step === 10 ? { x: 268, y: 236, turn: 14 } : { x: 226, y: 226 };
  return (
    <>
      <Sun x={306} y={44 + step * 8} />
      <Land />
      <Part gone={!won}>{BLOSSOMS}</Part>
      <Part {...drawn(4)}>
        <Line d="M226 30v48" colour="#a8793a" width={4} />
        <Line d="M222 66h8m-8 4h8m-8 4h8" colour="#7d5522" width={2.5} />
      </Part>
      {TIMBERS.map((d, index) => (
        <Part key={d} {...drawn(index + 1)}>
          <Line d={d} colour={WOOD} width={index === 2 ? 8 : 12} />
          <path d={d} stroke={GRAIN} stroke-width="2" stroke-dasharray="22 12 8 14" />
        </Part>
      ))}
      {LIMBS.map((d, index) => (
        <Part key={d} {...drawn(index + 6)}>
          <Line d={d} colour={INK} width={5} />
        </Part>
      ))}
      <Part {...drawn(5)}>
        <g transform={at(226, 95)}>
          <Head {...stage} />
        </g>
      </Part>
      <Part gone={!won} y={won ? 0 : 30} rocks="bob" beat={won}>
        <Line
          d="M200 124v48m0-36l-22-8-10-22m32 30l22-8 10-22m-32 66l-18 14 6 22m12-36l20 10 12 20"
          colour={INK}
          width={5}
        />
        <g transform={at(200, 107)}>
          <Head {...stage} />
        </g>
      </Part>
      <Part {...(won ? { x: 236, y: 66, turn: 22 } : resting)}>{HAT}</Part>
    </>
  );
}
