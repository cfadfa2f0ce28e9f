import type { ButtonHTMLAttributes, ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import './Card.css';
import { Logo } from '../controls/Icon.tsx';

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

/** A card that turns over in 3D. With `onClick` it is a button, otherwise a picture. */
export function Card({ face, back, label, class: extra = '', ...rest }: CardProps): JSX.Element {
  const side = face ? 'up' : 'down';
  const [dealtSide] = useState(side);
  const hasTurned = useRef(false);
  hasTurned.current ||= side !== dealtSide;

  // A face stays in the page until it has turned away, and no longer.
  const shownFace = useRef(face);
  const [, redraw] = useState({});
  if (face) shownFace.current = face;
  useLayoutEffect(() => {
    if (face || !shownFace.current) return undefined;
    const timer = setTimeout(() => {
      shownFace.current = undefined;
      redraw({});
    }, TURN_MILLIS);
    return () => clearTimeout(timer);
  }, [side]);

  const shared = {
    class: `card card-${side} ${extra}`,
    'data-turned': hasTurned.current ? side : undefined,
    'aria-label': label,
  };
  const sides = (
    <>
      <span class="card-back centred" aria-hidden="true">
        {back === undefined ? <Logo /> : back}
      </span>
      {shownFace.current && (
        <span class="card-face centred" aria-hidden="true">
          {shownFace.current}
        </span>
      )}
    </>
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
