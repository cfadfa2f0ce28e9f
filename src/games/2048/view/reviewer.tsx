import type { JSX } from 'preact';
import type { Playthrough } from '../../../engine/playthrough.ts';
import { catalogue, formatPercent } from '../../../platform/messages.ts';
import { download, readDownload } from '../../../data/downloads.ts';
import {
  defineReviewer,
  type BoardProps,
  type Puzzle,
  type PuzzleBoardProps,
  type Report,
} from '../../review.ts';
import { isModel, MODEL_PATH } from '../coach/model-file.ts';
import { faultOf, type Findings, type Slip } from '../review.ts';
import type { Event, View } from '../rules.ts';
import { setupAt, type Setup } from '../setup.ts';
import type { Direction } from '../slide.ts';
import { Board } from './Board.tsx';
import { ArrowButtons, Pointer } from './Directions.tsx';
import { SwipeArea } from './SwipeArea.tsx';
import { aimText, t as gameText } from './words.ts';
import type en from '../messages/en.json';

const t = catalogue<(typeof en)['2048-review']>('2048-review');

type Log = Playthrough<Setup, unknown, View, Event>;

/** On a slow connection the heuristic reviews this game, and the model arrives for the next. */
const MODEL_WAIT_MILLIS = 5000;
const MOST_PUZZLES = 3;

function slipAt(step: number, findings: Findings | undefined): Slip | undefined {
  return findings?.costliest.find((slip) => slip.step === step);
}

function ReviewBoard(props: BoardProps<Setup, View, Event, Findings>): JSX.Element {
  const { game, view, step, events, findings } = props;
  const better = slipAt(step, findings)?.better[0];
  return (
    <Board board={view.board} character={game.setup.character} events={events}>
      {better && <Pointer key={step} direction={better} />}
    </Board>
  );
}

/** The model, if it plays this game and can be had. */
async function gather({ board, level }: Setup): Promise<Uint8Array | undefined> {
  if (level || board.length !== 4) return undefined;
  const bytes = await readDownload(MODEL_PATH);
  if (bytes && isModel(bytes)) return bytes;
  const fetching = download(MODEL_PATH, { isWhole: isModel });
  const patience = new Promise<undefined>((resolve) => setTimeout(resolve, MODEL_WAIT_MILLIS));
  const fetched = await Promise.race([fetching, patience]);
  return fetched?.ok ? fetched.value : undefined;
}

function puzzleOf({ step, better, figures }: Slip, game: Log): Puzzle<Setup> {
  const setup = setupAt(game.viewAfter(step), game.setup);
  return { step, setup, played: game.moves[step] as string, answers: better, figures };
}

/** A level can pass through one position many times. It is asked once. */
function puzzlesIn({ costliest }: Findings, game: Log): Puzzle<Setup>[] {
  const puzzles = costliest.filter(({ isClear }) => isClear).map((slip) => puzzleOf(slip, game));
  const byBoard = new Map(puzzles.map((puzzle) => [puzzle.setup.board.join(), puzzle]));
  return [...byBoard.values()].slice(-MOST_PUZZLES);
}

/** In free play it speaks of odds, since the next tile is luck. A level's outcome is certain. */
function explain({ setup, answers, figures }: Puzzle<Setup>, move: string): string {
  const [best, other] = [answers[0] as Direction, move as Direction];
  const names = { best: gameText(best), other: gameText(other) };
  const [fewest = 0, figure = 0] = [figures[best], figures[other]];
  if (setup.level) return t(figure === 0 ? 'deadEnd' : 'detour', { ...names, fewest, figure });
  const fault = faultOf(setup.board, best, other);
  const odds = t('odds', { ...names, share: formatPercent(Math.min(figure, 0.99)) });
  return fault ? `${odds} ${t(`fault.${fault}`, names)}` : odds;
}

function verdictOn({ costliest, accuracy }: Findings, { view, moves, status }: Log): string {
  const values = { score: view.score, highest: String(view.highest), moves: moves.length };
  const freePlay = costliest.length > 0 ? 'verdict' : 'flawless';
  const level = status === 'won' ? 'levelWon' : 'levelLost';
  const verdict = t(view.level ? level : freePlay, values);
  return accuracy === undefined
    ? verdict
    : `${verdict} ${t('accuracy', { share: formatPercent(accuracy) })}`;
}

function report(findings: Findings, game: Log): Report {
  const { outlook: values, costliest, accuracy } = findings;
  return {
    verdict: verdictOn(findings, game),
    chart: game.setup.level
      ? { title: t('levelChart'), values }
      : { title: t('chart'), values, top: 1, format: (share: number) => formatPercent(share) },
    moments: costliest.map(({ step }) => step),
    accuracy,
    remarkAt(step) {
      const played = game.moves[step];
      const slip = slipAt(step, findings);
      const next = played && t('next', { played });
      return played && slip ? `${next} ${explain(puzzleOf(slip, game), played)}` : next;
    },
  };
}

function PuzzleBoard(props: PuzzleBoardProps<Setup, View, Event>): JSX.Element {
  const { setup, view, events, pointAt, onMove = () => undefined } = props;
  return (
    <div class="puzzle-2048">
      {setup.level && <p>{aimText(setup.level.aim)}</p>}
      <div class="puzzle-2048-board">
        <SwipeArea onMove={onMove}>
          <Board board={view.board} character={setup.character} events={events}>
            {pointAt && <Pointer direction={pointAt as Direction} />}
          </Board>
        </SwipeArea>
      </div>
      <ArrowButtons onMove={onMove} />
    </div>
  );
}

export const reviewer = defineReviewer({
  unit: 'move',
  Board: ReviewBoard,
  gather,
  startWorker: () => new Worker(new URL('../coach.worker.ts', import.meta.url), { type: 'module' }),
  report,
  practice: { puzzlesIn, Board: PuzzleBoard, explain },
});
