import type { JSX } from 'preact';
import { t } from './t.ts';

export function Help(): JSX.Element {
  return (
    <>
      <ol>
        <li>{t('help.study')}</li>
        <li>{t('help.recall')}</li>
        <li>{t('help.rounds')}</li>
      </ol>
      <p>{t('help.themes')}</p>
      <p>{t('help.keys')}</p>
    </>
  );
}
