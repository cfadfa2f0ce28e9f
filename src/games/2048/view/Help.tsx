import type { JSX } from 'preact';
import { t } from './t.ts';

const POINTS = ['move', 'merge', 'cat', 'tip', 'records'] as const;

export function Help(): JSX.Element {
  return (
    <ul>
      {POINTS.map((point) => (
        <li key={point}>{t(`help.${point}`)}</li>
      ))}
    </ul>
  );
}
