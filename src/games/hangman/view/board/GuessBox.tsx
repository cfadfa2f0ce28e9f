import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { cellsOf, isLetter } from '../../../../content/letters/cells.ts';
import { preferences } from '../../../../data/preferences.ts';
import { isApple, isKeyTaken } from '../../../../platform/shortcuts.ts';
import { Button } from '../../../../ui/controls/Button.tsx';
import '../../../../ui/controls/fields.css';
import { useSteady } from '../../../../ui/hooks.ts';
import { t } from '../text.ts';

interface GuessBoxProps {
  readonly box: RefObject<HTMLInputElement | null>;
  readonly language: string;
  /** Also given what is no letter, to be refused in the rules' own words, and '' for a bare Enter. */
  readonly onGuess: (text: string) => void;
}

/** Holds one letter. It is left alone while a dead key or an input method is at work in it. */
export function GuessBox({ box, language, onGuess }: GuessBoxProps): JSX.Element {
  const held = useRef('');

  function keepOneLetter(input: HTMLInputElement): void {
    const last = cellsOf(input.value).at(-1)?.text ?? '';
    if (last === '' || isLetter(last)) held.current = last;
    else onGuess(last);
    if (input.value !== held.current) input.value = held.current;
  }

  function submit(event: Event): void {
    event.preventDefault();
    if (!box.current) return;
    keepOneLetter(box.current);
    const letter = held.current;
    box.current.value = held.current = '';
    onGuess(letter);
  }

  return (
    <form class="hangman-guess" onSubmit={submit}>
      <input
        ref={box}
        class="input"
        aria-label={t('guessBox')}
        placeholder="?"
        lang={language}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        enterkeyhint="go"
        onInput={(event) => event.isComposing || keepOneLetter(event.currentTarget)}
        onCompositionEnd={(event) => keepOneLetter(event.currentTarget)}
        // A held Enter would rush past the word that it has just won.
        onKeyDown={(event) => event.key === 'Enter' && event.repeat && event.preventDefault()}
      />
      <Button type="submit">{t('guess')}</Button>
    </form>
  );
}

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
  const guess = useSteady(onGuess);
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
      guess(event.key);
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
}
