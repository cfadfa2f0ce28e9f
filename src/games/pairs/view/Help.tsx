import type { JSX } from 'preact';
import { gentle } from '../../../platform/preferences.ts';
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

const GENTLE_POINTS = ['rule.pick', 'rule.match'] as const;

export function Help(): JSX.Element {
  return (
    <ul>
      {(gentle.value ? GENTLE_POINTS : POINTS).map((point) => (
        <li key={point}>{t(point, { key: formatKeys('$mod') })}</li>
      ))}
    </ul>
  );
}
