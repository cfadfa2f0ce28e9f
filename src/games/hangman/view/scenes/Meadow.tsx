import type { JSX } from 'preact';
import { memo } from '../../../../ui/hooks.ts';
import { at, CLOUDS_AND_BIRDS, Layer, Line } from './parts.tsx';

const BLOOMS = [
  [at(66, 236), '#fff'],
  [at(338, 244, 1.1), '#b79af5'],
  [at(18, 250, 1.2), '#ff8a65'],
  [at(-46, 232, 0.9), '#b79af5'],
  [at(-150, 248, 1.2), '#fff'],
  [at(392, 228, 0.9), '#fff'],
  [at(452, 250, 1.2), '#ff8a65'],
  [at(548, 236), '#b79af5'],
] as const;

const TUFTS = [-200, -96, -10, 44, 122, 246, 366, 420, 500, 590];

function Tree({ place }: { readonly place: string }): JSX.Element {
  return (
    <g transform={place}>
      <path d="M-5 0l2-40h6L5 0z" fill="#8a5a36" />
      <path d="M-20-28a17 17 0 0 1-5-33 25 25 0 0 1 49-2 18 18 0 0 1-3 35z" fill="#4aa865" />
      <Line d="M-14-48h0M8-66h0M16-42h0" colour="#f0563f" width={6} />
    </g>
  );
}

const HIVE = (
  <g transform={at(80, 196)}>
    <Line d="M-20 0h40M-14 0v10M14 0v10" colour="#8a5a36" width={3.5} />
    <path d="M-18-2q-2-34 18-34T18-2z" fill="#f2b43c" />
    <Line d="M-17-11h34M-15-20h30M-11-28h22" colour="#cf8a1c" />
    <path d="M-5-2v-4a1 1 0 0 1 10 0v4z" fill="#6b421c" />
  </g>
);

export const Meadow = memo(() => (
  <Layer>
    {CLOUDS_AND_BIRDS}
    <path d={`M-800 176q130-60 260 0${'t260 0'.repeat(7)}v100H-800z`} fill="#a9dda0" />
    <Tree place={at(-40, 190, 1.2)} />
    <Tree place={at(-130, 186, 0.8)} />
    <Tree place={at(470, 196, 1.1)} />
    <path d={`M-800 196q170 24 340 0${'t340 0'.repeat(5)}v100H-800z`} fill="#86ce7e" />
    <Line
      d={`M330 198h108m-108 8h108M336 190${'v24m16-24'.repeat(7)}`}
      colour="#fff8e8"
      width={3.5}
    />
    {HIVE}
    <path d="M-800 240Q200 196 1200 240v30H-800z" fill="#63ba68" />
    <Line
      d={TUFTS.map((x, n) => `M${x} ${234 + (n % 3) * 9}l-4-7m5 7v-10m2 10l4-7`).join('')}
      colour="#3f9b4f"
    />
    {BLOOMS.map(([place, colour]) => (
      <g key={place} transform={place}>
        <Line d="M0 0v-16" colour="#2f8040" />
        <Line d="M0-23h0m5 3.5h0m-2 5.5h0m-6 0h0m-2-5.5h0" colour={colour} width={6} />
        <circle cy="-18" r="2.8" fill="#ffcf45" />
      </g>
    ))}
    <Line d="M190 120q-12 60 4 112" colour="#3f9b4f" width={7} />
  </Layer>
));
