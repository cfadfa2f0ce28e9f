import type { JSX } from 'preact';
import { formatKeys } from '../../../platform/shortcuts.ts';
import { t } from './t.ts';

const POINTS = [
  'rule.pick',
  'rule.match',
  'rule.mistake',
  'help.takeBack',
  'help.magic',
  'help.hint',
  'help.together',
  'help.records',
] as const;

export function Help(): JSX.Element {
  return (
    <ul>
      {POINTS.map((point) => (
        <li key={point}>{t(point, { key: formatKeys('$mod') })}</li>
      ))}
    </ul>
  );
}
