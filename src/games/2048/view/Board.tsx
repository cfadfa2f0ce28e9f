import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { memo } from '../../../ui/hooks.ts';
import { isThing, type Board as Cells, type CellCode } from '../board.ts';
import type { Event } from '../rules.ts';
import type { Setup } from '../setup.ts';
import './Board.css';
import { translation, useSprites } from './motion.ts';
import { characterCalled, THING_PICTURES } from './pieces.ts';
import type { Sprite } from './sprites.ts';
import { Tile } from './Tile.tsx';
import { cellName, t } from './words.ts';

interface SpriteProps {
  readonly sprite: Sprite;
  readonly size: number;
  readonly character: string | undefined;
}

const SpriteTile = memo(({ sprite: { code, place, hidden }, size, character }: SpriteProps) => (
  <Tile
    code={code}
    picture={isThing(code) ? THING_PICTURES[code] : characterCalled(character).picture}
    hidden={hidden}
    transform={`${translation(place, size)} scale(1)`}
  />
));

const TrayCell = memo((props: { code: CellCode; character: string | undefined }) => (
  <div class="tray-cell" role="cell" aria-label={cellName(props.code, props.character)} />
));

interface BoardProps {
  readonly board: Cells;
  readonly character: string | undefined;
  /** The move that led here, to be animated. */
  readonly events: readonly Event[];
  /** Drawn over the tray. */
  readonly children?: ComponentChildren;
}

/** A table of named cells that stands still, under tiles whose elements are kept and moved. */
export function Board({ board, character, events, children }: BoardProps): JSX.Element {
  const size = board.length;
  const tiles = useRef<HTMLDivElement>(null);
  const sprites = useSprites(tiles, board, events);
  return (
    <div class="tray tray-board" style={{ '--size': size }}>
      <div role="table" aria-label={t('board')}>
        {board.map((codes, row) => (
          <div key={row} role="row">
            {codes.map((code, column) => (
              <TrayCell key={column} code={code} character={character} />
            ))}
          </div>
        ))}
      </div>
      <div ref={tiles} class="tray-tiles" aria-hidden="true">
        {sprites.map((sprite, index) => (
          <SpriteTile key={index} sprite={sprite} size={size} character={character} />
        ))}
      </div>
      {children}
    </div>
  );
}

/** A level's first position, for the journey's map. */
export function Preview({ setup }: { readonly setup: Setup }): JSX.Element {
  return (
    <div class="tray-preview">
      <Board board={setup.board} character={setup.character} events={[]} />
    </div>
  );
}
