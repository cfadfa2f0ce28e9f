import type { JSX } from 'preact';
import { t } from './t.ts';

export function Help(): JSX.Element {
  return (
    <>
      <p>{t('help.goal')}</p>
      <p>{t('help.guess')}</p>
      <p>{t('help.more')}</p>
    </>
  );
}
