import type { ComponentChildren, JSX } from 'preact';
import { capitalOf } from '../../../../content/letters/folding.ts';
import type { HangmanView } from '../../rules.ts';
import { Scene } from '../scenes/Scene.tsx';
import type { Look } from '../settings.ts';
import { t } from '../t.ts';
import './Board.css';
import { directionOf } from './direction.ts';
import { Word } from './Word.tsx';

interface BoardProps {
  readonly view: HangmanView;
  readonly look: Look;
  /** What lies over the scene, such as the hint. */
  readonly over?: ComponentChildren;
  /** What stands beside the misses, such as the guess box. */
  readonly beside?: ComponentChildren;
  readonly children?: ComponentChildren;
}

/** Draws any view: the scene, the word and the misses. */
export function Board({ view, look, over, beside, children }: BoardProps): JSX.Element {
  const { misses, maxMisses, missed, language } = view;
  return (
    <div class="hangman-board">
      <div class="hangman-stage">
        <Scene look={look} view={view} />
        {over}
      </div>
      <Word view={view} />
      <div class="hangman-desk">
        <div class="hangman-misses" role="group" aria-label={t('misses')}>
          <span class="quiet">
            {maxMisses === null ? t('misses') : t('missesOf', { misses, most: maxMisses })}
          </span>{' '}
          <span lang={language} dir={directionOf(view)}>
            {missed.map((key) => capitalOf(key, language)).join(' ')}
          </span>
        </div>
        {beside}
      </div>
      {children}
    </div>
  );
}
