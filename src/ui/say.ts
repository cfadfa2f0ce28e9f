import { signal } from '@preact/signals';

interface Toast {
  readonly text: string;
  readonly action?: { readonly label: string; run(): void };
}

export const toast = signal<Toast | undefined>(undefined);
export const announcement = signal({ text: '', count: 0 });

let timer: ReturnType<typeof setTimeout> | undefined;

/** Tells a screen reader, without showing anything. */
export function announce(text: string): void {
  announcement.value = { text, count: announcement.peek().count + 1 };
}

/** Shows a short message for long enough to read it, and tells a screen reader. */
export function say(text: string, action?: Toast['action']): void {
  toast.value = { text, ...(action && { action }) };
  announce(text);
  clearTimeout(timer);
  const millis = action ? 12_000 : 2500 + text.length * 50;
  timer = setTimeout(() => (toast.value = undefined), millis);
}
