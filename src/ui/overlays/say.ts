import { signal, untracked } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { speak } from '../../platform/speech.ts';

interface Toast {
  readonly text: string;
  /** The address of a picture that says the same. */
  readonly picture?: string;
  readonly action?: { readonly label: string; run(): void };
}

export const toast = signal<Toast | undefined>(undefined);
export const announcement = signal({ text: '', count: 0 });

/** However soon the player moves on, a toast stays for this share of its time. */
const LEAST_SHARE = 1 / 3;

let staleAt = 0;

/** Tells a screen reader, or reads aloud, without showing anything. */
export function announce(text: string): void {
  announcement.value = { text, count: announcement.peek().count + 1 };
  untracked(() => speak(text));
}

function hide(shown: Toast): void {
  if (toast.peek() === shown) toast.value = undefined;
}

/** Shows a toast for long enough to read it, and tells a screen reader. Gives a way to hide it. */
export function showToast(shown: Toast): () => void {
  const millis = shown.action ? 12_000 : 2500 + shown.text.length * 50;
  toast.value = shown;
  staleAt = Date.now() + millis * LEAST_SHARE;
  announce(shown.text);
  setTimeout(hide, millis, shown);
  return () => hide(shown);
}

export function say(text: string, action?: Toast['action']): void {
  showToast({ text, ...(action && { action }) });
}

/** Hides the toast early once the player does something else, unless it has a button. */
export function hideStaleToast(): void {
  const shown = toast.peek();
  if (shown && !shown.action) setTimeout(hide, staleAt - Date.now(), shown);
}

/** Announces a text whenever it appears or changes, such as a prompt that was not asked for. */
export function useAnnounced(text: string | undefined): void {
  useEffect(() => void (text && announce(text)), [text]);
}
