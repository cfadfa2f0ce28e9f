import { afterPaint } from '../../platform/after-paint.ts';
import { path } from '../../platform/navigation.ts';
import { reducedMotion } from '../../data/preferences.ts';

/** A burst of confetti, unless the player prefers stillness. */
export function celebrate(): void {
  if (reducedMotion.value) return;
  const page = path.peek();
  afterPaint(() => {
    const size = { width: innerWidth, height: innerHeight };
    const canvas = Object.assign(document.createElement('canvas'), size, { className: 'confetti' });
    const worker = new Worker(new URL('./confetti.worker.ts', import.meta.url), { type: 'module' });
    const drawing = canvas.transferControlToOffscreen();
    worker.postMessage(drawing, [drawing]);
    document.body.append(canvas);
    // It must not go on falling over the next page, such as a review.
    const stopWatching = path.subscribe((now) => now !== page && queueMicrotask(stop));
    function stop(): void {
      stopWatching();
      worker.terminate();
      canvas.remove();
    }
    worker.onmessage = worker.onerror = stop;
  });
}
