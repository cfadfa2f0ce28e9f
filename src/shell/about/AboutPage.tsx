import type { JSX } from 'preact';
import { Page, Section } from '../../ui/Page.tsx';
import { t } from './t.ts';

export function AboutPage(): JSX.Element {
  const { VERSION, SOURCE_URL } = import.meta.env;
  return (
    <Page title={t('title')}>
      <Section title={t('source')}>
        <p>{t('sourceText', { version: VERSION })}</p>
        {SOURCE_URL && <a href={SOURCE_URL}>{t('sourceLink')}</a>}
      </Section>
    </Page>
  );
}
