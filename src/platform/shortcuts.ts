import { matchKeyBindingPress, parseKeybinding } from 'tinykeys';
import { switchedOn } from './switched-on.ts';

export interface Shortcut {
  /** What it does, for the list of keys. */
  readonly label: string;
  /** In tinykeys' notation: `ArrowUp`, `u`, `KeyW`, `$mod+z`, `Alt+KeyN`. */
  readonly keys?: readonly string[] | undefined;
  readonly disabled?: boolean | undefined;
  run(): unknown;
}

/** Each screen gives a function, so that a key always uses that screen's latest shortcuts. */
const sources = new Set<() => readonly Shortcut[]>();

export function activeShortcuts(): Shortcut[] {
  return [...sources].flatMap((source) => source()).filter(({ keys }) => keys?.length);
}

export function addShortcuts(source: () => readonly Shortcut[]): () => void {
  sources.add(source);
  addEventListener('keydown', onKey);
  return () => sources.delete(source);
}

/** Whether the key belongs to a dialog, a text box or a control that has already used it. */
export function isKeyTaken(event: KeyboardEvent): boolean {
  if (event.defaultPrevented || event.isComposing) return true;
  if (document.querySelector('dialog:modal')) return true;
  if (event.ctrlKey || event.metaKey || event.altKey || event.key === 'Escape') return false;
  const target = event.target instanceof Element ? event.target : document.body;
  const pressing = event.key === 'Enter' || event.key === ' ';
  // These use Space and the arrows, but no letter.
  const isTicked = target.matches('[type="radio"], [type="checkbox"], [type="range"]');
  if (isTicked && /^\S$/.test(event.key)) return false;
  return target.matches(`input, textarea, select${pressing ? ', button, a, summary' : ''}`);
}

/** Keys that type a character can be turned off, since speech input presses them by accident. */
export function isSwitchedOn(binding: string): boolean {
  return !/^(.|Key[A-Z])$/.test(binding) || switchedOn.value.letterShortcuts;
}

function matches(event: KeyboardEvent, binding: string): boolean {
  if (!isSwitchedOn(binding)) return false;
  // Which keys make a symbol such as `?` differs from one keyboard to the next.
  if (/^[^\w\s]$/.test(binding)) return event.key === binding && !event.ctrlKey && !event.metaKey;
  // A bare `KeyW` goes by place. An on-screen keyboard or speech input tells only the letter.
  if (/^Key[A-Z]$/.test(binding) && !/^Key[A-Z]$/.test(event.code))
    return matches(event, binding.slice(-1));
  // Ctrl+Q is the key marked Q. Its place counts only on a keyboard with no Latin letters.
  const isLatin = /^[a-z]$/i.test(event.key);
  const [press] = parseKeybinding(isLatin ? binding.replace(/\+Key(?=[A-Z]$)/, '+') : binding);
  return press !== undefined && matchKeyBindingPress(event, press);
}

function onKey(event: KeyboardEvent): void {
  if (isKeyTaken(event)) return;
  const bound = activeShortcuts().filter(({ keys }) => keys?.some((key) => matches(event, key)));
  if (bound.length > 0) event.preventDefault();
  bound.find(({ disabled }) => !disabled)?.run();
}

export const isApple = /Mac|iPhone|iPad/.test(navigator.platform);

const KEY_SIGNS: Readonly<Record<string, string>> = {
  $mod: isApple ? '⌘' : 'Ctrl',
  Meta: isApple ? '⌘' : 'Meta',
  Alt: isApple ? '⌥' : 'Alt',
  Control: 'Ctrl',
  Escape: 'Esc',
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
};

/** A binding as it is printed on the keys: `Alt+KeyN` is `Alt+N`. */
export function formatKeys(binding: string): string {
  return binding
    .split(/\b\+/)
    .map((key) => KEY_SIGNS[key] ?? key.replace(/^(Key|Digit)/, ''))
    .map((key) => (key.length === 1 ? key.toUpperCase() : key))
    .join('+');
}
