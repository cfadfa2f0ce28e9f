import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** One step of linking. Its heading takes the focus, since the other device may have brought it on. */
export function Step(props: { title: string; children?: ComponentChildren }): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), [props.title]);
  return (
    <section class="panel stack section">
      <h2 ref={heading} tabIndex={-1}>
        {props.title}
      </h2>
      {props.children}
    </section>
  );
}

export function ShortNumber({ number }: { readonly number: string }): JSX.Element {
  return (
    <p class="devices-number" dir="ltr">
      {number}
    </p>
  );
}
