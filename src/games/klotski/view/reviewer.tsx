import type { JSX } from 'preact';
import type { Playthrough } from '../../../engine/playthrough.ts';
import { unwrap } from '../../../engine/result.ts';
import { catalogue } from '../../../platform/messages.ts';
import {
  defineReviewer,
  type BoardProps,
  type Puzzle,
  type PuzzleBoardProps,
  type Report,
} from '../../review.ts';
import { makeMove, makePuzzle, parseMove, positionOf } from '../layout.ts';
import type { Findings } from '../review.ts';
import type { Event, Setup, View } from '../rules.ts';
import { Board, usePosition } from './Board.tsx';
import { moveWords, t as klotski } from './words.ts';
import { startWorker } from './workers.tsx';
import type en from '../messages/en.json';

const t = catalogue<(typeof en)['klotski-review']>('klotski-review');

type Game = Playthrough<Setup, unknown, View, Event>;

const MOST_PUZZLES = 3;

function ReviewBoard(props: BoardProps<Setup, View, Event, Findings>): JSX.Element {
  const position = usePosition(props.view);
  const better = props.findings?.slips.get(props.step)?.better;
  return <Board position={position} picture={props.game.setup.picture} hint={better} />;
}

function report(findings: Findings, game: Game): Report {
  const { toGo, slips, moments, noAnswer } = findings;
  const [fewest] = toGo;
  const moves = game.moves.length;
  return {
    verdict:
      fewest === undefined
        ? klotski(noAnswer ?? 'unsolvable')
        : t(moves === fewest ? 'perfect' : 'verdict', { moves, fewest }),
    chart: { title: t('chart'), values: toGo },
    moments,
    remarkAt(step) {
      const slip = slips.get(step);
      if (!slip) return step < toGo.length - 1 ? t('good') : undefined;
      return t(
        slip.away ? 'away' : 'level',
        moveWords(positionOf(game.viewAfter(step)), slip.better),
      );
    },
  };
}

/** Moves that led away from the goal. Those nearest it are chosen, being the easiest to understand. */
function puzzlesIn({ slips, toGo }: Findings, game: Game): Puzzle<Setup>[] {
  const byLayout = new Map<string, Puzzle<Setup>>();
  for (const [step, { away, best }] of slips) {
    if (!away || !best || game.setup.picture !== undefined) continue;
    const setup = makePuzzle(positionOf(game.viewAfter(step)));
    const figures = { toGo: toGo[step] as number };
    byLayout.set(setup.layout, {
      step,
      setup,
      played: game.moves[step] as string,
      answers: best.map(makeMove),
      figures,
    });
  }
  const toGoOf = ({ figures }: Puzzle): number => figures.toGo as number;
  return [...byLayout.values()]
    .sort((one, other) => toGoOf(one) - toGoOf(other))
    .slice(0, MOST_PUZZLES);
}

function PuzzleBoard({ view, pointAt, onMove }: PuzzleBoardProps<Setup, View, Event>): JSX.Element {
  const position = usePosition(view);
  const hint = pointAt === undefined ? undefined : unwrap(parseMove(pointAt));
  return (
    <Board position={position} hint={hint} onMove={onMove && ((move) => onMove(makeMove(move)))} />
  );
}

function explain({ setup, answers, figures, played }: Puzzle<Setup>, move: string): string {
  const toGo = figures.toGo as number;
  const best = moveWords(positionOf(setup), unwrap(parseMove(answers[0] as string)));
  // One move changes the moves to go by at most one, and the one played is known to have added one.
  return t('explain', { ...best, best: toGo - 1, other: move === played ? toGo + 1 : toGo });
}

export const reviewer = defineReviewer({
  unit: 'move',
  Board: ReviewBoard,
  startWorker,
  report,
  practice: { puzzlesIn, Board: PuzzleBoard, explain },
});
