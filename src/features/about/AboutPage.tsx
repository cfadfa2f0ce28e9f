import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { aboutText as t } from '../../platform/texts.ts';
import { Makers, Team, useCredits } from '../../ui/credits/Credits.tsx';
import { Page, Section } from '../../ui/frame/Page.tsx';

const LICENCE_FILES = [
  ['licence', 'licences/parlour.txt'],
  ['notices', 'THIRD-PARTY-NOTICES.txt'],
  ['libraries', 'licences/libraries.txt'],
] as const;

/** `#/about/source` opens it at the section on the source. */
export function AboutPage({ rest }: { readonly rest: string }): JSX.Element {
  const { VERSION, SOURCE_URL } = import.meta.env;
  const credits = useCredits();
  const source = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (rest !== 'source') return undefined;
    const show = (): void => source.current?.scrollIntoView();
    source.current?.focus();
    show();
    // The team's picture may arrive later, and push the section down.
    document.addEventListener('load', show, true);
    return () => document.removeEventListener('load', show, true);
  }, [rest, credits]);
  return (
    <Page title={t('title')}>
      {credits && <Team credits={credits} />}
      {credits?.ok && credits.value.makers.length > 0 && (
        <Section title={t('makers')}>
          <Makers makers={credits.value.makers} />
        </Section>
      )}
      <Section title={t('privacy')}>
        <p>{t('privacyText')}</p>
      </Section>
      <div ref={source} tabIndex={-1} style={{ outline: 'none' }}>
        <Section title={t('source')}>
          <p>{t('sourceText', { version: VERSION })}</p>
          {!SOURCE_URL && <p class="quiet">{t('noSourceLink')}</p>}
          <div class="row">
            {SOURCE_URL && (
              <a class="button button-primary" href={SOURCE_URL} rel="noreferrer">
                {t('sourceLink')}
              </a>
            )}
            {LICENCE_FILES.map(([name, file]) => (
              <a key={name} class="button" href={file}>
                {t(name)}
              </a>
            ))}
          </div>
        </Section>
      </div>
    </Page>
  );
}
