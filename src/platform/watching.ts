// Two ways to wait on signals outside a view.
import { effect, untracked } from '@preact/signals';

/** Settles when a condition holds. */
export function until(holds: () => unknown): Promise<void> {
  return new Promise((resolve) => {
    const stop = effect(() => {
      if (holds()) queueMicrotask(() => resolve(stop()));
    });
  });
}

/** Acts whenever something that a condition reads has changed and it holds, until what this returns is called. */
export function when(holds: () => unknown, act: () => unknown): () => void {
  return effect(() => void (holds() && untracked(act)));
}
