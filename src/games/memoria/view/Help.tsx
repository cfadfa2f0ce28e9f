import type { JSX } from 'preact';
import { gentle } from '../../../platform/preferences.ts';
import { t } from './t.ts';

export function Help(): JSX.Element {
  return (
    <>
      <ol>
        <li>{t('help.study')}</li>
        <li>{t('help.recall')}</li>
        {!gentle.value && <li>{t('help.rounds')}</li>}
      </ol>
      {!gentle.value && <p>{t('help.themes')}</p>}
      <p>{t('help.keys')}</p>
    </>
  );
}
