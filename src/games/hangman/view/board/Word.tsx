import type { JSX } from 'preact';
import { cellsOf } from '../../../../content/letters/cells.ts';
import { capitalOf } from '../../../../content/letters/folding.ts';
import type { HangmanView } from '../../rules.ts';
import { spell } from '../speech.ts';
import { t } from '../t.ts';
import { directionOf } from './direction.ts';
import './Word.css';

interface Slot {
  readonly text: string;
  readonly kind: 'given' | 'hidden' | 'found' | 'missing';
}

/** The answer's words, each as its slots. A lost game shows the letters that were missing. */
function wordsOf({ cells, word, language }: HangmanView): Slot[][] {
  const answer = cellsOf(word ?? '');
  const words: Slot[][] = [[]];
  cells.forEach(({ text, given }, place) => {
    const shown = text ?? answer[place]?.text ?? '';
    if (/^\s+$/.test(shown)) return words.push([]);
    const kind = given ? 'given' : text ? 'found' : shown ? 'missing' : 'hidden';
    return words.at(-1)?.push({ kind, text: given ? shown : capitalOf(shown, language) });
  });
  return words.filter((slots) => slots.length > 0);
}

export function Word({ view }: { readonly view: HangmanView }): JSX.Element {
  const words = wordsOf(view);
  const longest = Math.max(...words.map((slots) => slots.length));
  // A long phrase takes two lines, rather than shrink to fit on one.
  const across = Math.max(longest, Math.min(view.cells.length, view.cells.length / 2 + 5));
  return (
    <div
      class="hangman-word"
      role="img"
      tabIndex={-1}
      aria-label={t('word', { letters: spell(view) })}
      lang={view.language}
      dir={directionOf(view)}
      style={{ '--across': across }}
    >
      {words.map((slots, index) => (
        <span key={index}>
          {slots.map(({ text, kind }, place) => (
            <span key={place} class={`hangman-slot hangman-${kind}`}>
              {text && <span>{text}</span>}
            </span>
          ))}
        </span>
      ))}
    </div>
  );
}
