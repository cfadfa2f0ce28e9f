import type { ComponentChildren, JSX } from 'preact';
import { shellText as t } from '../../platform/texts.ts';
import { Page } from './Page.tsx';

interface ProblemPageProps {
  readonly title: string;
  readonly text: string;
  /** More buttons, beside the way home. */
  readonly children?: ComponentChildren;
}

/** Names what went wrong, and offers a way home. */
export function ProblemPage({ title, text, children }: ProblemPageProps): JSX.Element {
  return (
    <Page title={title}>
      <div class="panel stack">
        <p role="alert">{text}</p>
        <div class="row">
          <a class="button button-primary" href="#/">
            {t('goHome')}
          </a>
          {children}
        </div>
      </div>
    </Page>
  );
}
