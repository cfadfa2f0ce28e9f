import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { capitalOf } from '../../../../content/letters/folding.ts';
import { useArrowKeys } from '../../../../ui/input/arrow-keys.ts';
import { memo, useSteady } from '../../../../ui/hooks.ts';
import type { HangmanView } from '../../rules.ts';
import { t } from '../text.ts';
import { layOutKeys } from './key-layout.ts';
import './Keys.css';
import { directionOf } from './Word.tsx';

interface KeysProps {
  readonly view: HangmanView;
  readonly suggested: string | undefined;
  /** It is the turn of someone on another device. */
  readonly waiting?: boolean;
  readonly onGuess: (letter: string) => void;
}

/** Sizes the keys from the width of their place and the `max-height` that the styles give it. */
function fit(space: HTMLElement, count: number): void {
  // Hidden behind the ending, they keep the size that they had.
  if (space.clientWidth === 0) return;
  const { maxHeight, minHeight } = getComputedStyle(space);
  const room = { width: space.clientWidth, height: parseFloat(maxHeight) };
  const { columns, width, height } = layOutKeys(count, room, parseFloat(minHeight));
  space.style.setProperty('--columns', String(columns));
  space.style.setProperty('--key-width', `${Math.floor(width)}px`);
  space.style.setProperty('--key-height', `${Math.floor(height)}px`);
}

interface KeyProps {
  readonly name: string;
  readonly language: string;
  readonly used: 'hit' | 'miss' | undefined;
  readonly spent: boolean;
  readonly suggested: boolean;
  readonly onGuess: (letter: string) => void;
}

const Key = memo((props: KeyProps): JSX.Element => {
  const { name, language, used, spent, suggested, onGuess } = props;
  const letter = capitalOf(name, language);
  return (
    <button
      type="button"
      class="hangman-key"
      data-used={used}
      data-suggested={suggested || undefined}
      aria-label={used && t(`key.${used}`, { letter })}
      aria-disabled={spent || undefined}
      onClick={() => onGuess(name)}
    >
      <span lang={language}>{letter}</span>
    </button>
  );
});

export function Keys({ view, suggested, waiting, onGuess }: KeysProps): JSX.Element {
  const { keys, hits, missed, spent, language } = view;
  const space = useRef<HTMLDivElement>(null);
  const arrows = useArrowKeys();
  const guess = useSteady(onGuess);
  useLayoutEffect(() => {
    const element = space.current;
    if (!element) return undefined;
    const observer = new ResizeObserver(() => fit(element, keys.length));
    observer.observe(element.closest('.hangman-board') ?? element);
    fit(element, keys.length);
    return () => observer.disconnect();
  }, [keys.length]);
  return (
    <div ref={space} class="hangman-keys" inert={waiting}>
      <div class="wrapped" role="group" aria-label={t('keys')} dir={directionOf(view)} {...arrows}>
        {keys.map((key) => (
          <Key
            key={key}
            name={key}
            language={language}
            used={hits.includes(key) ? 'hit' : missed.includes(key) ? 'miss' : undefined}
            spent={spent.includes(key)}
            suggested={key === suggested}
            onGuess={guess}
          />
        ))}
      </div>
    </div>
  );
}
