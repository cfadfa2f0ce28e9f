import type { HTMLAttributes, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { layOutCards } from './card-layout.ts';
import './CardGrid.css';

interface CardGridProps extends Omit<HTMLAttributes<HTMLDivElement>, 'class' | 'label'> {
  readonly count: number;
  readonly label: string;
  /** Lets the cards grow taller or squarer, to fill the space. */
  readonly stretch?: boolean;
  readonly class?: string;
}

/** Fills its parent with `count` cards, as large as they can be. `--card-max` caps their width. */
export function CardGrid(props: CardGridProps): JSX.Element {
  const { count, label, stretch, class: extra = '', children, ...rest } = props;
  const space = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = space.current;
    if (!element) return undefined;
    const fit = (): void => {
      const layout = layOutCards(count, element.clientWidth, element.clientHeight, stretch);
      if (stretch) element.style.setProperty('--card-ratio', String(layout.ratio));
      element.style.setProperty('--columns', String(layout.columns));
      element.style.setProperty('--fitted', `${Math.floor(layout.cardWidth)}px`);
      element.style.setProperty('--card-gap', `${Math.floor(layout.gap)}px`);
    };
    fit();
    const observer = new ResizeObserver(fit);
    observer.observe(element);
    return () => observer.disconnect();
  }, [count, stretch]);
  return (
    <div ref={space} class={`card-space ${extra}`}>
      <div class="card-grid" role="group" aria-label={label} dir="ltr" {...rest}>
        {children}
      </div>
    </div>
  );
}
