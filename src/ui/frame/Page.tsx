import house from 'icon:house';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { uiText as t } from '../../platform/texts.ts';
import { showTitle } from '../../platform/title.ts';
import { IconLink } from '../controls/Button.tsx';
import './Page.css';

interface BarProps {
  readonly title: string;
  readonly tools?: ComponentChildren;
}

/** The bar on every page but the home page. Its heading takes the focus on arrival. */
export function TopBar({ title, tools }: BarProps): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    showTitle(title);
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, [title]);
  return (
    <header class="top-bar">
      <IconLink href="#/" icon={house} label={t('home')} />
      <h1 ref={heading} tabIndex={-1}>
        {title}
      </h1>
      {tools}
    </header>
  );
}

interface PageProps extends BarProps {
  readonly children: ComponentChildren;
  readonly wide?: boolean;
}

/** A page that is read and scrolled, rather than played. */
export function Page({ children, wide, ...bar }: PageProps): JSX.Element {
  return (
    <div class="page">
      <TopBar {...bar} />
      <main class={`page-body stack ${wide ? 'page-wide' : ''}`}>{children}</main>
    </div>
  );
}

export function Section(props: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="panel stack section">
      <h2>{props.title}</h2>
      {props.children}
    </section>
  );
}

/** Says what is being waited for. */
export function WaitingPage({ title, text }: { title: string; text: string }): JSX.Element {
  return (
    <Page title={title}>
      <p class="panel quiet" role="status">
        {text}
      </p>
    </Page>
  );
}
