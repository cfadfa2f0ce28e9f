import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { Playthrough } from '../../../../engine/playthrough.ts';
import { catalogue } from '../../../../platform/messages.ts';
import { defineReviewer, type BoardProps, type Report } from '../../../review.ts';
import { cellName } from '../../grid.ts';
import { isWon, positionOf, type Position } from '../../layout.ts';
import { routesOf } from '../../moves.ts';
import type { Findings } from '../../review.ts';
import type { Event, View } from '../../rules.ts';
import type { Setup } from '../../setup.ts';
import '../Board.css';
import { HintMark } from '../HintMark.tsx';
import { Face, placed, Tray } from '../Tray.tsx';
import { useGlides } from '../useGlides.ts';
import type { Hint } from '../useSolver.ts';
import { describe } from '../words.ts';
import type en from './messages/en.json';

const t = catalogue<typeof en>('klotski-review');

function hintAt(step: number, position: Position, { slips, toGo }: Findings): Hint | undefined {
  const better = slips.get(step)?.better;
  const piece = position.find(({ letter }) => letter === better?.letter);
  const route = better && piece && routesOf(position, piece).get(better.to);
  return piece && route && { piece, route, toGo: toGo[step] ?? 0 };
}

function ReviewBoard(props: BoardProps<Setup, View, Event, Findings>): JSX.Element {
  const { view, step, findings } = props;
  const position = useMemo(() => positionOf(view.layout), [view.layout]);
  const board = useRef<HTMLDivElement>(null);
  useGlides(board, position);
  const hint = findings && hintAt(step, position, findings);
  return (
    <div ref={board} role="img" aria-label={describe(position)}>
      <Tray open={isWon(position)}>
        {position.map((piece) => (
          <span
            key={piece.letter}
            class={`klotski-block ${piece === hint?.piece ? 'klotski-hinted' : ''}`}
            data-letter={piece.letter}
            {...placed(piece)}
          >
            <Face shape={piece.shape} />
          </span>
        ))}
        {hint && <HintMark {...hint} />}
      </Tray>
    </div>
  );
}

function report(findings: Findings, game: Playthrough<Setup, unknown, View, Event>): Report {
  const { toGo, slips, moments } = findings;
  const [fewest] = toGo;
  const moves = game.moves.length;
  return {
    verdict:
      fewest === undefined
        ? t('unsolvable')
        : t(moves === fewest ? 'perfect' : 'verdict', { moves, fewest }),
    chart: { title: t('chart'), values: toGo },
    moments,
    remarkAt(step) {
      const slip = slips.get(step);
      const hint = hintAt(step, positionOf(game.viewAfter(step).layout), findings);
      if (!slip || !hint) return step < toGo.length - 1 ? t('good') : undefined;
      const { shape, at } = hint.piece;
      const values = { shape, from: cellName(at), to: cellName(slip.better.to) };
      return t(slip.away ? 'away' : 'level', values);
    },
  };
}

export const reviewer = defineReviewer({
  unit: 'move',
  Board: ReviewBoard,
  startWorker: () =>
    new Worker(new URL('../../review.worker.ts', import.meta.url), { type: 'module' }),
  report,
});
