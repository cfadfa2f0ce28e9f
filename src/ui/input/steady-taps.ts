import { playEffect } from '../../platform/audio/sound.ts';
import './steady-taps.css';

/** A second tap this soon and this near, in CSS pixels, is the first one again. */
const REPEAT = { millis: 700, distance: 40 };
const RIPPLE_MILLIS = 450;

function ripple({ clientX, clientY }: PointerEvent): void {
  const ring = Object.assign(document.createElement('i'), { className: 'tap-ripple' });
  ring.style.translate = `${clientX}px ${clientY}px`;
  document.body.append(ring);
  setTimeout(() => ring.remove(), RIPPLE_MILLIS);
}

function repeats(tap: PointerEvent, last: PointerEvent | undefined): boolean {
  if (!last || performance.now() - last.timeStamp > REPEAT.millis) return false;
  return Math.hypot(tap.clientX - last.clientX, tap.clientY - last.clientY) < REPEAT.distance;
}

/** For gentle mode: answers every tap, and lets a repeated one or a held key go no further. */
export function steadyTaps(): () => void {
  const stopping = new AbortController();
  const options = { capture: true, signal: stopping.signal };
  let last: PointerEvent | undefined;
  let ignoring = false;

  function swallow(event: Event): void {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  addEventListener(
    'pointerdown',
    (tap) => {
      ripple(tap);
      playEffect('tap');
      ignoring = repeats(tap, last);
      if (ignoring) swallow(tap);
      else last = tap;
    },
    options,
  );
  addEventListener('pointerup', (tap) => ignoring && swallow(tap), options);
  // A click from a key or a switch has no count.
  addEventListener('click', (click) => ignoring && click.detail > 0 && swallow(click), options);
  addEventListener(
    'keydown',
    (key) => key.repeat && key.key !== 'Tab' && key.key !== 'Backspace' && swallow(key),
    options,
  );
  return () => stopping.abort();
}
