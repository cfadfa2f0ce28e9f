import { signal, type ReadonlySignal } from '@preact/signals';

/** Whether a media query matches, as it changes. */
export function mediaSignal(query: string): ReadonlySignal<boolean> {
  const list = typeof matchMedia === 'undefined' ? undefined : matchMedia(query);
  const matches = signal(list?.matches ?? false);
  list?.addEventListener('change', (change) => (matches.value = change.matches));
  return matches;
}
