import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { isLetter } from '../../../../content/letters/cells.ts';
import { preferences } from '../../../../platform/preferences.ts';
import { isApple, isKeyTaken } from '../../../../platform/shortcuts.ts';

/** AltGr, and Option on a Mac, type letters. Any other modifier makes a shortcut. */
function isTyping(event: KeyboardEvent): boolean {
  if (event.getModifierState('AltGraph')) return true;
  return !event.ctrlKey && !event.metaKey && (isApple || !event.altKey);
}

/** A letter typed outside the guess box is a guess. */
export function useTyping(
  box: RefObject<HTMLInputElement | null>,
  onGuess: (letter: string) => void,
): void {
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      if (!preferences.value.letterShortcuts || event.repeat || !isTyping(event)) return;
      // A switcher keeps the focus after use, and would take a guess as a choice from its list.
      const isOnSwitcher = document.activeElement?.matches('.hangman-switcher select');
      if ((isKeyTaken(event) && !isOnSwitcher) || event.target === box.current) return;
      // An accent can only be composed in a text box.
      if (event.key === 'Dead' || event.key === 'Process') return box.current?.focus();
      if (!isLetter(event.key)) return;
      event.preventDefault();
      onGuess(event.key);
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });
}
