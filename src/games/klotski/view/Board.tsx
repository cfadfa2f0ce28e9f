import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { language } from '../../../platform/messages.ts';
import { useShortcuts } from '../../../ui/controls/command.ts';
import { useSteady } from '../../../ui/hooks.ts';
import { cellName, pointOf, type Cell, type Direction, type Point } from '../grid.ts';
import { positionOf, puzzleKey, type Puzzle } from '../layout.ts';
import { after, routeOf } from '../moves.ts';
import { cursorTowards, leadingPart } from '../pointing.ts';
import {
  blockOn,
  firstCellOf,
  isWon,
  pieceLettered,
  type Move,
  type Piece,
  type Position,
} from '../position.ts';
import { BlockButton, HintMark } from './BlockButton.tsx';
import './Board.css';
import { placed } from './Face.tsx';
import {
  elementOf,
  finishGlides,
  glide,
  rattle,
  startDrag,
  useGlides,
  type Drop,
} from './motion.ts';
import { pans, Tray, useFaces, Zoomable } from './Tray.tsx';
import { useHand } from './useHand.ts';
import { t } from './words.ts';

const ARROWS: Readonly<Record<string, Direction | undefined>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
};

/** A click this soon after a pointer lifts belongs to that press, and is ignored. */
const ECHO_MILLIS = 500;

/** A view's position. Whatever has not changed since the last stays the same object, in its order. */
export function usePosition(view: Puzzle): Position {
  const last = useRef<Position | undefined>(undefined);
  return useMemo(() => {
    const [before, now] = [last.current, positionOf(view)];
    if (!before || puzzleKey(before) !== puzzleKey(now)) return (last.current = now);
    const pieces = before.pieces.map((piece) => {
      const { at } = pieceLettered(now, piece.letter) as Piece;
      return at === piece.at ? piece : { ...piece, at };
    });
    return (last.current = { board: before.board, pieces });
  }, [view.layout, view.goal, view.gates]);
}

interface BoardProps {
  /** From `usePosition`. */
  readonly position: Position;
  readonly picture?: string | undefined;
  readonly hint?: Move | undefined;
  /** Without it, the board is only to be looked at. */
  readonly onMove?: ((move: Move) => unknown) | undefined;
  /** Called when the player presses a block. */
  readonly onTouch?: () => void;
  /** A block has been picked up by a tap or a key, or is no longer held. */
  readonly onHold?: ((holding: boolean) => void) | undefined;
  /** Takes the place of announcing that a tapped block cannot move. */
  readonly onStuck?: (() => void) | undefined;
}

/** The board: drag a block, tap it and then a place, or use the keys. */
export function Board(props: BoardProps): JSX.Element {
  const { position, picture, hint, onMove, onTouch, onHold } = props;
  const { board, pieces } = position;
  const group = useRef<HTMLDivElement>(null);
  const hand = useHand(position, (move) => onMove?.(move), props.onStuck);
  const { held } = hand;
  const shown = useMemo(
    () => (held ? after(position, { letter: held.piece.letter, to: held.at }) : position),
    [position, held],
  );
  const faces = useFaces(position, picture);
  const letGoAt = useRef<Point | undefined>(undefined);
  useGlides(group, shown, letGoAt);
  const [focused, setFocused] = useState('');
  const tabStop = pieceLettered(position, focused) ?? pieces[0];
  const cursor = useRef<Cell>(0);
  const abandonDrag = useRef<(() => void) | undefined>(undefined);
  const liftedAt = useRef(-Infinity);
  const won = isWon(position);
  const isDisabled = won || !onMove;
  const hinted = hint && pieceLettered(position, hint.letter);
  const hintRoute = hint && hinted && routeOf(position, hinted, hint.to);
  const focus = (piece = tabStop): void => elementOf(group.current, piece?.letter ?? '')?.focus();

  useLayoutEffect(() => endDrag, [position]);
  useLayoutEffect(() => onHold?.(Boolean(held)), [held]);
  useLayoutEffect(() => {
    // The ending's buttons take the focus with them when a new game starts.
    if (!isDisabled && document.activeElement === document.body) focus();
  }, [isDisabled]);
  useLayoutEffect(() => {
    const element = hinted && elementOf(group.current, hinted.letter);
    if (element?.closest('.klotski-zoomed'))
      element.scrollIntoView({ block: 'center', inline: 'center' });
  }, [hinted]);
  useShortcuts(
    onMove ? [{ label: t('keys.arrows'), keys: Object.keys(ARROWS), run: () => focus() }] : [],
  );

  function endDrag(): void {
    abandonDrag.current?.();
    abandonDrag.current = undefined;
  }

  function press(event: PointerEvent, piece: Piece): void {
    if (event.button !== 0 || abandonDrag.current) return;
    const element = event.currentTarget as HTMLElement;
    onTouch?.();
    finishGlides();
    // On a zoomed board a finger pans, so a block is tapped before it is dragged.
    if (pans(event) && held?.piece !== piece) return void (liftedAt.current = -Infinity);
    // A block that the keys have slid is put back first, so that this press meets the real board.
    if (held && held.at !== held.piece.at) {
      if (held.piece !== piece) hand.putBack();
      return;
    }
    abandonDrag.current = startDrag(event, position, piece, (drop) =>
      release(drop, piece, element),
    );
  }

  function release({ from, to, tapped, stuck, time }: Drop, piece: Piece, element: Element): void {
    endDrag();
    liftedAt.current = time;
    if (to !== piece.at) {
      letGoAt.current = from;
      return void onMove?.({ letter: piece.letter, to });
    }
    glide(element, [from, pointOf(to)]);
    if (tapped) hand.tap(piece, element);
    else if (stuck) rattle(element);
  }

  function click(event: Event, piece: Piece): void {
    if (abandonDrag.current || event.timeStamp - liftedAt.current < ECHO_MILLIS) return;
    onTouch?.();
    hand.tap(piece, event.currentTarget as Element);
  }

  const onBlockEvent = useSteady((event: Event, piece: Piece) => {
    if (event.type.startsWith('focus')) setFocused(piece.letter);
    if (isDisabled) return;
    if (event.type === 'pointerdown') press(event as PointerEvent, piece);
    if (event.type === 'click') click(event, piece);
    if (event.type === 'contextmenu' && abandonDrag.current) event.preventDefault();
  });

  function onKey(event: KeyboardEvent): void {
    liftedAt.current = -Infinity;
    if (event.key === 'Escape') {
      // A gamepad's B is sent as Escape, and leaves the game unless the event is cancelled.
      if (held) event.preventDefault();
      endDrag();
      hand.putBack();
    }
    const direction = ARROWS[event.key];
    if (!direction || !onMove || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (!held) return walk(direction);
    focus(held.piece);
    hand.push(direction);
  }

  function walk(direction: Direction): void {
    if (tabStop && blockOn(pieces, cursor.current) !== tabStop)
      cursor.current = firstCellOf(tabStop);
    cursor.current = cursorTowards(pieces, cursor.current, direction);
    focus(blockOn(pieces, cursor.current));
  }

  return (
    <Zoomable size={board}>
      <div ref={group} class="klotski-board" role="group" aria-label={t('board')} onKeyDown={onKey}>
        <Tray position={position} picture={picture} isWon={won}>
          {pieces.map((piece) => (
            <BlockButton
              key={piece.letter + language.value}
              board={board}
              piece={piece}
              face={faces.get(piece.letter)}
              at={piece === held?.piece ? held.at : piece.at}
              isHeld={piece === held?.piece}
              isHinted={piece === hinted}
              isTabStop={piece === tabStop}
              isDisabled={isDisabled}
              onEvent={onBlockEvent}
            />
          ))}
          {held?.at === held?.piece.at &&
            held?.places.slice(1).map((place) => (
              <button
                key={place}
                type="button"
                class="klotski-target"
                style={placed(leadingPart(held.piece, place))}
                aria-label={t('moveTo', { cell: cellName(place) })}
                onClick={() => {
                  focus(held.piece);
                  hand.putDown(place);
                }}
              />
            ))}
          {hinted && hintRoute && <HintMark size={board} piece={hinted} route={hintRoute} />}
        </Tray>
      </div>
    </Zoomable>
  );
}
