import type { JSX } from 'preact';
import type { Playthrough } from '../../../engine/playthrough.ts';
import { catalogue } from '../../../platform/messages.ts';
import { defineReviewer, type BoardProps, type Report, type Step } from '../../review.ts';
import type { Findings, Turn } from '../review.ts';
import type { Setup } from '../setup.ts';
import type { View } from '../state.ts';
import type { Event } from '../turn.ts';
import { Board } from './Board.tsx';
import { faceName } from './words.ts';
import type en from '../messages/en.json';
import './reviewer.css';

const t = catalogue<(typeof en)['pairs-review']>('pairs-review');

/** Each turn with both its cards up. Trying again goes back to before the first. */
function stepsOf({ moves }: Pick<Playthrough, 'moves'>): Step[] {
  const ends = moves.flatMap((move, index) => (move === 'continue' ? [index] : []));
  return ends.map((end, turn) => ({
    shown: end === moves.length - 1 ? moves.length : end,
    retry: (ends[turn - 1] ?? -1) + 1,
  }));
}

function isSlip({ mistakes, missed, isOwn }: Turn): boolean {
  return isOwn && mistakes.length + missed.length > 0;
}

function ReviewBoard(props: BoardProps<Setup, View, Event, Findings>): JSX.Element {
  const { game, view, step, findings } = props;
  const turn = findings?.turns[step - 1];
  const missed = turn && isSlip(turn) ? turn.missed : [];
  // A card that has been seen is never moved, so the last view tells what it was.
  const ending = game.view.cards;
  const cards = view.cards.map((face, at) => (missed.includes(at) ? (ending[at] ?? null) : face));
  return (
    <div class="pairs pairs-review">
      <Board view={{ ...view, cards }} hinted={missed} />
    </div>
  );
}

function remarkOn(turn: Turn): string {
  if (!isSlip(turn)) return t(turn.matched ? 'match' : 'fresh');
  const [one = 0, other = 0] = turn.missed.map((position) => position + 1).sort((a, b) => a - b);
  const again = (turn.mistakes.at(-1) ?? 0) + 1;
  const values = { count: turn.mistakes.length, again, one, other, face: faceName(turn.first) };
  return t(other ? 'pair' : one ? 'partner' : 'mistake', values);
}

function report({ turns, perfect }: Findings): Report {
  let found = 0;
  const values = turns.map(({ matched, isOwn }) => (found += Number(matched && isOwn)));
  return {
    verdict: t(turns.length < perfect ? 'lucky' : 'verdict', { turns: turns.length, perfect }),
    chart: { title: t('chart'), values: [0, ...values] },
    moments: turns.flatMap((turn, index) => (isSlip(turn) ? [index + 1] : [])),
    remarkAt(step) {
      const turn = turns[step - 1];
      return turn && remarkOn(turn);
    },
  };
}

export const reviewer = defineReviewer({
  unit: 'turn',
  stepsOf,
  Board: ReviewBoard,
  gather: ({ cards }) => Promise.resolve(cards),
  startWorker: () =>
    new Worker(new URL('../review.worker.ts', import.meta.url), { type: 'module' }),
  report,
});
