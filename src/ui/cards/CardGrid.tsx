import type { HTMLAttributes, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useArrowKeys } from '../input/arrow-keys.ts';
import { layOutCards, type CardLayout } from './card-layout.ts';
import './CardGrid.css';

interface CardGridProps extends Omit<HTMLAttributes<HTMLDivElement>, 'class' | 'label'> {
  readonly count: number;
  readonly label: string;
  /** Lets the cards grow taller or squarer, to fill the space. */
  readonly stretch?: boolean;
  /** Where the space gives way to an ending, the cards shrink where they lie. */
  readonly settled?: boolean;
  readonly class?: string;
}

/** Settled cards whose space changes by more than this are laid out afresh. */
const SHARES = { least: 0.5, most: 1.25 };

function apply({ style }: HTMLElement, layout: CardLayout, stretch = false): void {
  if (stretch) style.setProperty('--card-ratio', String(layout.ratio));
  style.setProperty('--columns', String(layout.columns));
  style.setProperty('--fitted', `${Math.floor(layout.cardWidth)}px`);
  style.setProperty('--card-gap', `${Math.floor(layout.gap)}px`);
}

/**
 * Fills its parent with `count` cards, as large as they can be. `--card-max` caps their width.
 * Cards that are buttons are one Tab stop, with arrow keys inside it.
 */
export function CardGrid(props: CardGridProps): JSX.Element {
  const { count, label, stretch, settled, class: extra = '', children, ...rest } = props;
  const space = useRef<HTMLDivElement>(null);
  const arrows = useArrowKeys();
  const isSettled = useRef(settled);
  isSettled.current = settled;
  useLayoutEffect(() => {
    const element = space.current;
    if (!element) return undefined;
    let fitted = { width: 0, height: 0 };
    const fit = (): void => {
      const { clientWidth: width, clientHeight: height } = element;
      const share = Math.min(width / fitted.width, height / fitted.height);
      const stays = isSettled.current && share > SHARES.least && share < SHARES.most;
      element.style.scale = stays && share < 1 ? String(share) : '';
      if (stays) return;
      fitted = { width, height };
      apply(element, layOutCards(count, width, height, stretch), stretch);
    };
    fit();
    const observer = new ResizeObserver(fit);
    observer.observe(element);
    return () => observer.disconnect();
  }, [count, stretch]);
  return (
    <div ref={space} class={`card-space ${extra}`}>
      <div
        class="card-grid wrapped"
        role="group"
        aria-label={label}
        dir="ltr"
        {...arrows}
        {...rest}
      >
        {children}
      </div>
    </div>
  );
}
