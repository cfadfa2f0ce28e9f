import type { JSX } from 'preact';
import { THINGS } from '../board.ts';
import { THING_PICTURES } from './pieces.ts';
import './Screen.css';
import { t } from './words.ts';

const POINTS = ['move', 'merge', 'cat', 'tip', 'records'] as const;

export function Help({ gentle }: { readonly gentle: boolean }): JSX.Element {
  if (gentle) return <p>{t('help.gentle')}</p>;
  return (
    <>
      <ul>
        {POINTS.map((point) => (
          <li key={point}>{t(`help.${point}`)}</li>
        ))}
      </ul>
      <p>{t('help.level')}</p>
      {THINGS.map((thing) => (
        <p key={thing} class="help-thing">
          <img src={THING_PICTURES[thing]} alt="" />
          {t(`help.${thing}`)}
        </p>
      ))}
    </>
  );
}
