import type { ComponentChildren, JSX } from 'preact';
import { capitalOf } from '../../../../content/letters/folding.ts';
import { formatNumber } from '../../../../platform/messages.ts';
import { finishMotion } from '../../../../ui/input/finish-motion.ts';
import type { HangmanView } from '../../rules.ts';
import { Scene, stageOf } from '../scenes/Scene.tsx';
import type { HangmanSetup } from '../../setup.ts';
import type { Look } from '../settings.ts';
import { seatName, t } from '../text.ts';
import './Board.css';
import './Hint.css';
import { directionOf, Word } from './Word.tsx';

interface BoardProps {
  readonly view: HangmanView;
  /** Without one, the board has no scene, misses or controls. */
  readonly look: Look | undefined;
  readonly seats?: HangmanSetup['seats'];
  /** What goes with the scene, such as the hint. */
  readonly clue?: ComponentChildren;
  readonly controls?: ComponentChildren;
  /** The keys. */
  readonly children?: ComponentChildren;
}

function Misses({ view }: { readonly view: HangmanView }): JSX.Element {
  const { misses, maxMisses, missed, language } = view;
  return (
    <div class="hangman-misses" role="group" aria-label={t('misses')}>
      <span class="small-print">
        {maxMisses === null ? t('misses') : t('missesOf', { misses, most: maxMisses })}
      </span>{' '}
      <span lang={language} dir={directionOf(view)}>
        {missed.map((key) => capitalOf(key, language)).join(' ')}
      </span>
    </div>
  );
}

/** Each seat with the letters that it has found. The one whose turn it is stands out. */
function Seats({ view, seats }: Pick<BoardProps, 'view' | 'seats'>): JSX.Element {
  return (
    <ol class="hangman-seats wrapped" aria-label={t('lettersFound')}>
      {view.found?.map((count, seat) => (
        <li key={seat} aria-current={view.word === null && seat === view.turn}>
          <bdi>{seatName(seats, seat)}</bdi> <b>{formatNumber(count)}</b>
        </li>
      ))}
    </ol>
  );
}

/** Draws any view: the scene, the word and the misses. */
export function Board({ view, look, seats, clue, controls, children }: BoardProps): JSX.Element {
  return (
    <div class="hangman-board" onPointerDown={finishMotion}>
      {seats && <Seats view={view} seats={seats} />}
      <div class="hangman-stage">
        {look && <Scene look={look} {...stageOf(view)} />}
        {clue}
      </div>
      <Word view={view} />
      {look && (
        <div class="hangman-guess-row row">
          <Misses view={view} />
          {controls}
        </div>
      )}
      {children}
    </div>
  );
}
