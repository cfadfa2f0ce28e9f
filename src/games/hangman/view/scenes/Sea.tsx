import type { JSX } from 'preact';
import { memo } from '../../../../ui/hooks.ts';
import { Castle } from './Castle.tsx';
import { at, CLOUDS_AND_BIRDS, Layer, Line, Part, Rainbow, Sun, type Stage } from './parts.tsx';

function Wave({ x, y, fill }: { x: number; y: number; fill: string }): JSX.Element {
  const d = `M${x - 800} ${y}q16-9 32 0${'t32 0'.repeat(62)}v140H${x - 800}z`;
  return <path d={d} fill={fill} stroke="#ffffffb0" stroke-width="2.5" />;
}

const HORIZON = (
  <>
    <path d="M-190 152q40-34 90-26t80 26zM470 152q50-22 130 0z" fill="#62b58b" />
    <g transform={at(-104, 130)}>
      <path d="M-9 0l3-46H6L9 0z" fill="#fff" />
      <path d="M-8-10l.7-11H7.3L8-10zM-6.6-32l.6-10H6l.6 10zM-8-54l8-9 8 9z" fill="#e2503f" />
      <path d="M-5-54H5v8H-5z" fill="#ffd75e" />
    </g>
    <path d="M-800 150h2000v120H-800z" fill="#4db8e2" />
    <Line d="M-60 166h26m44 14h18m44-14h18m218-4h26m-14 9h20m70 10h24m60-14h18" colour="#fff8" />
    <g transform={at(78, 152, 0.8)}>
      <path d="M1-3v-38q18 18 20 38zM-2-3h-16L-2-32z" fill="#fff" />
      <path d="M-22 0h46l-8 9h-31z" fill="#e2503f" />
    </g>
  </>
);

const WHALE = (
  <g transform={at(420, 186)}>
    <path
      d="M-30 0c0-30 44-30 52-8q8-2 7-12l-6-7q8-1 10 4 4-4 11-2l-7 7Q38-4 30 0z"
      fill="#3473b8"
    />
    <circle cx="-15" cy="-10" r="2" fill="#fff" />
    <Line d="M-36 1h74" colour="#fff" width={2.5} />
  </g>
);

const Shore = memo(() => (
  <Layer>
    {CLOUDS_AND_BIRDS}
    {HORIZON}
    {WHALE}
    <path d="M-60 270Q60 186 200 186t260 84z" fill="#fbe7b5" />
    <path d="M90 208q110-14 220 0-110 14-220 0" fill="#ecd096" />
    <path d="M128 204q14-26 36-24 36-26 72 0 22-2 36 24z" fill="#e9bf72" />
    <path d="M232 214l3 6 7 1-5 4 1 7-6-3-6 3 1-7-5-4 7-1z" fill="#ff9a56" stroke="#ff9a56" />
    <path d="M176 227l-7-7q7-9 14 0z" fill="#fff" stroke="#f4c2c2" />
  </Layer>
));

function Crab({ step, won }: Stage): JSX.Element {
  const claws = won || step > 6 ? -20 : -13;
  return (
    <>
      <Line
        d={`M-9 1l-8 5m9-2l-5 6M9 1l8 5M8 4l5 6M-9-3l-7-4V${claws}M9-3l7-4V${claws}M-4-6v-7m8 7v-7`}
        colour="#d63f2e"
        width={2.2}
      />
      <ellipse rx="12" ry="8.5" fill="#f0563f" />
      {[-1, 1].map((side) => (
        <g key={side}>
          <path transform={at(side * 16, claws)} d="M-3-7a5.5 5.5 0 1 0 6 0L0-2z" fill="#f0563f" />
          <circle cx={side * 4.2} cy="-13" r="3.6" fill="#fff" />
          <circle cx={side * 3.8} cy="-13" r="1.7" fill="#26211c" />
        </g>
      ))}
      <Line d={step > 3 && step < 10 ? 'M-3 2q3-3 6 0' : 'M-4-1q4 5 8 0'} colour="#7d1c12" />
    </>
  );
}

const BALL = (
  <>
    <circle r="12" fill="#fff" />
    <path d="M0-12a12 12 0 0 0 0 24q-10-12 0-24" fill="#e2503f" />
    <path d="M0-12a12 12 0 0 1 0 24q10-12 0-24" fill="#ffc93c" />
  </>
);

const BUCKET = (
  <>
    <path d="M-13-11h26l-3 22h-20z" fill="#8a5fe0" />
    <Line d="M-14-11h28" colour="#b79af5" width={4} />
    <Line d="M-12-8q12 18 24 0" colour="#ffd75e" />
  </>
);

const BUNTING = (
  <>
    <Line d="M150 89L200 50l50 39" colour="#fff" width={1} />
    {['#e2503f', '#ffc93c', '#8a5fe0', '#2fb67c'].flatMap((fill, index) =>
      [-1, 1].map((side) => (
        <path
          key={fill + String(side)}
          d={`M${200 + side * (5 + index * 11)} ${54 + index * 8.6}l${side * 8} 6 ${side * -9} 7z`}
          fill={fill}
        />
      )),
    )}
  </>
);

/** The tide takes a ball, a bucket, and then the sandcastle, tower by tower. */
export function Sea({ step, won }: Stage): JSX.Element {
  const tide = 244 - step * 6.4;
  const lost = step === 10;
  const flag = lost ? { x: -14, y: 118, turn: -24 } : step === 9 ? { y: 46, turn: 14 } : {};
  const crab = lost
    ? { x: 262, y: tide - 23 }
    : { x: 318 - step * 2, y: step > 4 ? tide - 10 : 212 - step * 2 };
  return (
    <>
      <Rainbow shown={won} />
      <Sun x={312} y={46 + step * 7} />
      <Shore />
      <Part x={414} y={161} size={won ? 1 : 0.45}>
        <Line d="M0 0q0-25-16-22M0 0q0-25 16-22M0 0v-29" colour="#fff" width={3.6} />
      </Part>
      <Part {...flag} pivot={[215, 72]}>
        <Line d="M200 72V30" colour="#7a5230" width={2.5} />
        <path d="M201 30q9-3 15 2t15 3q-6 9-15 8t-15 5z" fill="#e2503f" />
      </Part>
      <Castle step={step} />
      <Part gone={!won}>{BUNTING}</Part>
      <Part y={tide - 244} rocks="swell" beat={step % 2 === 1}>
        <Wave x={0} y={244} fill="#37a6dce6" />
      </Part>
      <Part {...crab} y={won ? crab.y - 6 : crab.y} rocks="bob" beat={won}>
        <Crab step={step} won={won} />
        {step > 4 && !lost && <Line d="M-15 8q15 7 30 0" colour="#ffc93c" width={8} />}
      </Part>
      <Part {...(step < 1 ? { x: 84, y: 212 } : { x: 76, y: tide + 4, turn: -30 })} pivot={[0, 12]}>
        {BALL}
      </Part>
      <Part
        {...(step < 2 ? { x: 140, y: 216 } : { x: 268, y: tide + 8, turn: 50 })}
        {...(lost && { x: 262, y: tide, turn: 0, size: 1.3 })}
        pivot={[0, 11]}
      >
        {BUCKET}
      </Part>
      <Part y={(tide - 244) * 0.85}>
        <Wave x={20} y={254} fill="#2189c4" />
      </Part>
      <Part y={(tide - 244) * 0.5}>
        <Wave x={44} y={268} fill="#166ba6" />
      </Part>
    </>
  );
}
