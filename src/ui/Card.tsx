import type { ButtonHTMLAttributes, ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import './Card.css';
import { Logo } from './Logo.tsx';

/** As long as the turn in Card.css. */
const TURN_MILLIS = 320;

interface CardProps extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, 'class' | 'label'> {
  /** What its face shows. With no face it lies face down, and the page holds no secret. */
  readonly face?: ComponentChildren;
  /** What its back shows, in place of Parlour's logo. `null` leaves it bare. */
  readonly back?: ComponentChildren;
  /** Its name for screen readers. */
  readonly label: string;
  readonly class?: string;
}

/** The face that was just shown stays until the card has turned over, and no longer. */
function useLingering(face: ComponentChildren): ComponentChildren {
  const last = useRef(face);
  const [, redraw] = useState(0);
  const up = Boolean(face);
  if (up) last.current = face;
  useEffect(() => {
    if (up || !last.current) return undefined;
    const timer = setTimeout(() => {
      last.current = undefined;
      redraw((count) => count + 1);
    }, TURN_MILLIS);
    return () => clearTimeout(timer);
  }, [up]);
  return last.current;
}

/** A card that turns over in 3D. With `onClick` it is a button, otherwise a picture. */
export function Card({ face, back, label, class: extra = '', ...rest }: CardProps): JSX.Element {
  const shown = useLingering(face);
  const shared = { class: `card ${face ? 'card-up' : ''} ${extra}`, 'aria-label': label };
  const sides = (
    <span class="card-sides" aria-hidden="true">
      <span class="card-back">{back === undefined ? <Logo /> : back}</span>
      <span class="card-face">{shown}</span>
    </span>
  );
  return rest.onClick ? (
    <button type="button" {...shared} {...rest}>
      {sides}
    </button>
  ) : (
    <span role="img" {...shared} {...(rest as object)}>
      {sides}
    </span>
  );
}
