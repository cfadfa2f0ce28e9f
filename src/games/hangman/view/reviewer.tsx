import type { JSX } from 'preact';
import { capitalOf } from '../../../content/letters/folding.ts';
import { excerpt } from '../../../engine/result.ts';
import { catalogue } from '../../../platform/messages.ts';
import { defineReviewer, type BoardProps } from '../../review.ts';
import { infoOf } from '../info.ts';
import { guessesIn, momentsOf, type Findings } from '../review.ts';
import type { HangmanEvent, HangmanView } from '../rules.ts';
import type { HangmanSetup } from '../setup.ts';
import { Board } from './board/Board.tsx';
import { Keys } from './board/Keys.tsx';
import { settings } from './settings.ts';
import { wordsAround } from './words.ts';
import type en from '../messages/en.json';
import './reviewer.css';

const t = catalogue<(typeof en)['hangman-review']>('hangman-review');

function ReviewBoard(
  props: BoardProps<HangmanSetup, HangmanView, HangmanEvent, Findings>,
): JSX.Element {
  const { view, step, findings } = props;
  const { look, animations } = settings.value;
  const better = findings?.guesses[step - 1]?.better;
  return (
    <div class={`hangman hangman-review centred ${animations ? '' : 'hangman-still'}`}>
      <Board view={view} look={look}>
        <div class="hangman-review-keys" inert>
          <Keys view={view} suggested={better} onGuess={() => undefined} />
        </div>
      </Board>
    </div>
  );
}

function remarkAt(step: number, { fitting, guesses }: Findings, language: string): string {
  const count = fitting[step] ?? 0;
  const guess = guesses[step - 1];
  if (!guess) return t('start', { count });
  const letter = capitalOf(guess.letter ?? '', language);
  const values = { count, letter, better: capitalOf(guess.better ?? letter, language) };
  if (guess.letter === undefined) return t('timeout', values);
  if (fitting[step - 1] === 0) return t('unlisted', values);
  if (fitting[step - 1] === 1 && count === 1) return t(guess.hit ? 'found' : 'certain', values);
  return t(guess.better ? 'better' : 'best', values);
}

export const reviewer = defineReviewer({
  unit: 'guess',
  // Each guess once it is made. Trying again takes it back.
  stepsOf: ({ moves }) => guessesIn(moves).map((retry) => ({ shown: retry + 1, retry })),
  Board: ReviewBoard,
  gather: (setup) => wordsAround(infoOf(setup)),
  startWorker: () =>
    new Worker(new URL('../review.worker.ts', import.meta.url), { type: 'module' }),
  report: (findings, { view: { word, misses, language } }) => ({
    verdict: t('verdict', { word: excerpt(word ?? ''), misses }),
    chart: { title: t('chart'), values: findings.fitting },
    moments: momentsOf(findings),
    remarkAt: (step) => remarkAt(step, findings, language),
  }),
});
