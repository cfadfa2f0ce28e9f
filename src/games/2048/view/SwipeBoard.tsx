import type { JSX } from 'preact';
import type { Direction } from '../slide.ts';
import { Board } from './Board.tsx';
import { characterCalled } from './characters.ts';
import { Pointer } from './Directions.tsx';
import type { Game2048 } from './feedback.ts';
import { useMoving } from './moving.ts';
import { Spectacle, type Moment } from './Spectacle.tsx';

interface SwipeBoardProps {
  readonly game: Game2048;
  readonly suggested: Direction | undefined;
  readonly moment: Moment | undefined;
  readonly onMove: (direction: Direction) => void;
}

/** The board in play: it takes swipes and keys, and shows a suggestion and the big moments. */
export function SwipeBoard({ game, suggested, moment, onMove }: SwipeBoardProps): JSX.Element {
  const { board } = game.view;
  const swipes = useMoving(onMove);
  return (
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
  );
}
