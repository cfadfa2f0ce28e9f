// A move's first frame only sets its pieces in motion. Figures, words and buttons follow once that
// frame is on the screen, so that however much they cost, the answer to a tap does not wait.
import { options } from 'preact';
import { afterPaint } from '../../platform/after-paint.ts';
import { reducedMotion } from '../../data/preferences.ts';

/** While a frame is awaited: what is to run after it, in order. */
let waiting: (() => void)[] | undefined;

function catchUp(): void {
  const tasks = waiting ?? [];
  waiting = undefined;
  for (const task of tasks) task();
}

options.debounceRendering = (render) =>
  queueMicrotask(() => (waiting ? waiting.push(render) : render()));

// Pending renders are flushed before an input, so it hits current controls, and when the page is
// hidden, since no frame comes then.
for (const type of ['pointerdown', 'keydown', 'visibilitychange']) {
  addEventListener(type, catchUp, true);
}

/** Puts off all rendering until the next frame has been painted. Start some motion before it. */
export function renderAfterPaint(): void {
  if (waiting || reducedMotion.peek()) return;
  const tasks = (waiting = []);
  afterPaint(() => waiting === tasks && catchUp());
}

/** Gives an element an attribute until the next render, such as the one that starts its motion. */
export function setAhead(element: Element, name: string, value: string): void {
  renderAfterPaint();
  if (!waiting) return;
  const before = element.getAttribute(name);
  element.setAttribute(name, value);
  // The attribute is restored just before the render, so that Preact finds the page as it left it.
  waiting.unshift(() =>
    before === null ? element.removeAttribute(name) : element.setAttribute(name, before),
  );
}

/** Finishes running animations on a press, because the browser restyles them at each event of a tap. */
export function finishMotion({ currentTarget }: Event): void {
  const animations = (currentTarget as Element).getAnimations({ subtree: true });
  for (const animation of animations) animation.finish();
}

/**
 * Runs `work` as the next frame starts, or before the next input if that comes first. Work that
 * needs the page laid out then shares the frame's layout, and does not stall motion by a long task.
 */
export function beforePaint(work: () => void): void {
  if (reducedMotion.peek()) return work();
  const listening = new AbortController();
  const { signal } = listening;
  function run(): void {
    if (signal.aborted) return;
    listening.abort();
    work();
  }
  requestAnimationFrame(run);
  for (const type of ['pointerdown', 'keydown'])
    addEventListener(type, run, { capture: true, signal });
}
