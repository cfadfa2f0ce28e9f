import type { JSX } from 'preact';
import { Meadow } from './Meadow.tsx';
import { at, Layer, Line, Part, Rainbow, Sun, type Stage } from './parts.tsx';

/** The step at which each petal drops, clockwise from the top, and where it comes to lie. */
const PETALS = [
  [10, 196, 250],
  [1, 262, 232],
  [5, 292, 246],
  [3, 232, 244],
  [7, 264, 254],
  [8, 214, 226],
  [2, 140, 234],
  [6, 104, 248],
  [4, 150, 252],
  [9, 96, 228],
] as const;

const HEAD = { x: 190, y: 100 };
const INK = '#3d2a1a';

function Petal({ place, step }: { place: number; step: number }): JSX.Element {
  const [dropsAt = 0, x = 0, y = 0] = PETALS[place] ?? [];
  const angle = place * 36;
  const [across, up] = [Math.sin((angle * Math.PI) / 180), Math.cos((angle * Math.PI) / 180)];
  // A part rotates about its base, so the position given is that of its base.
  const growing = { x: HEAD.x + across * 18, y: HEAD.y - up * 18, turn: angle };
  const fallen = { x, y, turn: place < 5 ? 70 + place * 8 : 230 + place * 6, size: 0.62 };
  return (
    <Part {...(step >= dropsAt ? fallen : growing)}>
      <path
        d="M0 0C-19-18-19-50 0-54 19-50 19-18 0 0"
        fill={place % 2 === 0 ? '#ff8fb3' : '#ff76a1'}
        stroke="#e5588a"
      />
      <Line d="M0-12v-26" colour="#ffd3e2" width={2.5} />
    </Part>
  );
}

function mouth({ step, won }: Stage): string {
  const curve = won ? 12 : 9 - step * 1.7;
  return `M-8 ${9 - curve / 3}q8 ${curve} 16 0`;
}

function FlowerFace(stage: Stage): JSX.Element {
  const { step, won } = stage;
  const eyes = won
    ? 'M-13-3q4-6 8 0m10 0q4-6 8 0'
    : step === 10
      ? 'M-13-4q4 4 8 0m10 0q4 4 8 0'
      : '';
  return (
    <g transform={at(HEAD.x, HEAD.y)}>
      <circle r="27" fill="#f5a623" />
      <circle cx="-1" cy="-1.5" r="24" fill="#ffcf45" />
      <Line d="M-16 5h1m30 0h1" colour="#ff9d6b" width={7} />
      <Line d={eyes || 'M-8-6v2m16-2v2'} colour={INK} width={eyes ? 2 : 4.5} />
      <Line d={mouth(stage)} colour={INK} width={2} />
    </g>
  );
}

function Bumblebee({ step, won }: Stage): JSX.Element {
  return (
    <>
      <g fill="#eaf8ffe0" stroke="#8fc4e0">
        <path d="M4-10C-14-34 14-44 12-22z" />
        <path d="M6-10C10-40 38-30 20-14z" />
      </g>
      <Line d="M-5 13l-2 6m11-5v6M-15-11q-2-9-8-10m13 8q1-9-3-12" colour={INK} />
      <path d="M21-3l9 3-9 4z" fill={INK} />
      <ellipse rx="23" ry="15" fill="#ffd23e" />
      <path
        d="M-2-15q5 15 0 30l7-.4q5-14.6 0-29.2zM12-12.8q4 13 0 25.6l6-3.5q3-9 0-18.6z"
        fill={INK}
      />
      <circle cx="-13" cy="-3" r="2.6" fill={INK} />
      <circle cx="-8" cy="4" r="3" fill="#ff9d6b" />
      <Line d={step > 4 ? 'M-19 7q3-3 6 0' : 'M-20 4q3 5 7 1'} colour={INK} />
      {won && (
        <>
          <path d="M-11 20h20q6 18-10 18t-10-18" fill="#e8930c" />
          <Line d="M-11 20h20M-5 21v7m7-7v4" colour="#ffe07a" width={4} />
        </>
      )}
    </>
  );
}

const HEARTS = [at(112, 62, 1.1), at(96, 104, 0.8), at(296, 132, 0.9)];

/** A flower drops a petal at each miss, while its bee looks on. */
export function Bee(stage: Stage): JSX.Element {
  const { step, won } = stage;
  const flying = { x: 300 + (step % 2) * 12, y: 66 + step * 11, turn: step % 2 === 0 ? -8 : 8 };
  const bee = won ? { x: 278, y: 52, turn: -14 } : step === 10 ? { x: 306, y: 204 } : flying;
  return (
    <>
      <Rainbow shown={won} />
      <Sun x={440} y={40 + step * 7} />
      <Meadow />
      {[-1, 1].map((side) => (
        <Part key={side} x={187} y={203 + side * 9} turn={side * (48 + step * 6)}>
          <path
            d="M0 0C-18-16-12-38 0-50 12-38 18-16 0 0"
            fill={step > 7 ? '#8fa94a' : '#49ad5b'}
          />
          <Line d="M0-2v-34" colour="#2f8040" />
        </Part>
      ))}
      {PETALS.map((_, place) => (
        <Petal key={place} place={place} step={step} />
      ))}
      <Layer>
        <FlowerFace {...stage} />
      </Layer>
      <Part {...bee} rocks="bob" beat={won || step % 2 === 1}>
        <Bumblebee {...stage} />
      </Part>
      <Part gone={!won}>
        {HEARTS.map((place) => (
          <path
            key={place}
            transform={place}
            d="M0 9C-18-2-8-15 0-5 8-15 18-2 0 9"
            fill="#f0467a"
          />
        ))}
      </Part>
    </>
  );
}
