// The two ways to give a word: typing it, and putting its letters in order.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { playEffect } from '../../../platform/audio/sound.ts';
import { catalogue } from '../../../platform/messages.ts';
import { Form } from '../../../ui/controls/fields.tsx';
import { announce } from '../../../ui/overlays/say.ts';
import type en from '../messages/en.json';
import { LONGEST_WORD } from '../rules.ts';

export const t = catalogue<(typeof en)['spelling']>('spelling');

interface TypedProps {
  readonly language: string;
  readonly text: string;
  readonly onChange: (text: string) => void;
  readonly onCheck: () => void;
}

export function TypedAnswer({ language, text, onChange, onCheck }: TypedProps): JSX.Element {
  const box = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => box.current?.focus({ preventScroll: true }), []);
  return (
    <Form
      class="spelling-typed"
      onSubmit={onCheck}
      style={{ '--letters': Math.max(text.length, 12) }}
    >
      {/* The device must not spell the word for the player. */}
      <input
        ref={box}
        class="input"
        aria-label={t('box')}
        lang={language}
        dir="auto"
        value={text}
        maxLength={LONGEST_WORD}
        enterkeyhint="done"
        {...{ autocomplete: 'off', autocapitalize: 'none', spellcheck: false }}
        // As a property, Safari reads the text "off" as true.
        {...{ autoCorrect: 'off', writingsuggestions: 'false' }}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </Form>
  );
}

interface ArrangedProps {
  readonly language: string;
  readonly tiles: readonly string[];
  /** The tiles that have been laid, by their place in `tiles`. */
  readonly laid: readonly number[];
  readonly onChange: (laid: readonly number[]) => void;
}

export function ArrangedAnswer({ language, tiles, laid, onChange }: ArrangedProps): JSX.Element {
  const direction = /[\p{Script=Arabic}\p{Script=Hebrew}]/u.test(tiles.join('')) ? 'rtl' : 'ltr';
  const nameOf = (tile: number): string => tiles[tile]?.trim() || t('space');
  function change(next: readonly number[]): void {
    playEffect('tap');
    announce(next.map(nameOf).join(' '));
    onChange(next);
  }
  return (
    <div
      class="spelling-arranged"
      lang={language}
      dir={direction}
      style={{ '--letters': tiles.length }}
    >
      <div class="spelling-row wrapped" role="group" aria-label={t('box')}>
        {tiles.map((_, place) => {
          const tile = laid[place];
          if (tile === undefined) return <span key={`gap ${place}`} class="spelling-gap" />;
          return (
            <button
              key={tile}
              type="button"
              class="spelling-tile spelling-laid"
              aria-label={t('takeBack', { letter: nameOf(tile) })}
              onClick={() => change(laid.filter((other) => other !== tile))}
            >
              {tiles[tile]}
            </button>
          );
        })}
      </div>
      <div class="spelling-row wrapped" role="group" aria-label={t('letters')}>
        {tiles.map((letter, tile) => (
          <button
            key={tile}
            type="button"
            class="spelling-tile"
            aria-label={nameOf(tile)}
            aria-disabled={laid.includes(tile)}
            onClick={() => laid.includes(tile) || change([...laid, tile])}
          >
            {letter}
          </button>
        ))}
      </div>
    </div>
  );
}
