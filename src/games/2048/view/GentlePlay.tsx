import type { JSX } from 'preact';
import { Ending } from '../../../ui/frame/Ending.tsx';
import { GameFrame } from '../../../ui/frame/GameFrame.tsx';
import { useAnnounced } from '../../../ui/say.ts';
import { useIdle } from '../../table-hooks.ts';
import { plainestMove } from '../gentle.ts';
import { Board } from './Board.tsx';
import { characterCalled } from './characters.ts';
import { directionCommands, Pointer } from './Directions.tsx';
import { resultOf, useFeedback, type Game2048, type Table2048 } from './feedback.ts';
import { playMove, useMoving } from './moving.ts';
import { Spectacle } from './Spectacle.tsx';
import { t } from './t.ts';

interface GentlePlayProps {
  readonly table: Table2048;
  readonly game: Game2048;
  readonly onAgain: () => void;
}

/** Gentle mode: the board, one instruction and four arrows. */
export function GentlePlay({ table, game, onAgain }: GentlePlayProps): JSX.Element {
  const { board, goal } = game.view;
  const over = game.status !== 'playing';
  const moment = useFeedback(table, false);
  const swipes = useMoving((direction) => playMove(table, direction));
  const suggested = useIdle(table, true) ? plainestMove(board) : undefined;
  const prompt = suggested && t('gentle.prompt', { direction: t(suggested) });
  useAnnounced(prompt);
  const { title, text } = resultOf(game);
  return (
    <GameFrame
      class="gentle-2048"
      shape={1}
      note={over ? t('gentle.again') : (prompt ?? t('gentle.note', { goal }))}
      actions={
        over
          ? [{ label: t('playAgain'), primary: true, run: onAgain }]
          : directionCommands((way) => playMove(table, way))
      }
      ending={over && <Ending title={title}>{text}</Ending>}
    >
      <div class="swipe-area" {...swipes}>
        <Board
          board={board}
          character={characterCalled(game.setup.character)}
          events={game.events}
          turn={game.moveCount}
        >
          {suggested && <Pointer direction={suggested} />}
          {moment && <Spectacle key={moment} moment={moment} size={board.length} />}
        </Board>
      </div>
    </GameFrame>
  );
}
