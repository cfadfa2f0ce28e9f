// How blocks are seen to move: following a finger, gliding to a place, and refusing to.
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { reducedMotion } from '../../../data/preferences.ts';
import { pointOf, type Cell, type Point } from '../grid.ts';
import { pieceLettered, type Piece, type Position } from '../position.ts';
import { along, distance, isDiagonal, lengthOf, NUDGE, Track } from '../track.ts';
import { transformOf } from './Face.tsx';

/** Cells a millisecond. A block keeps up with any finger, yet is seen to go round a corner. */
const TOP_SPEED = 0.035;

/** Asking the blocks for their animations would lay the page out in the middle of a move. */
const gliding: Animation[] = [];

export function elementOf(board: Element | null, letter: string): HTMLElement | undefined {
  return board?.querySelector<HTMLElement>(`[data-letter="${letter}"]`) ?? undefined;
}

/** Slides a block's element along a path, at an even pace round its corners. */
export function glide(element: Element, path: readonly Point[]): void {
  const length = lengthOf(path);
  if (length === 0 || reducedMotion.peek()) return;
  const frames = path.map((point, index) => ({
    transform: transformOf(point),
    offset: lengthOf(path.slice(0, index + 1)) / length,
  }));
  const duration = 150 * Math.sqrt(length) + 30;
  gliding.push(element.animate(frames, { duration, easing: 'cubic-bezier(0.3, 0.3, 0.3, 1)' }));
}

/** Ends every slide at once, so that two blocks are never seen to cross. */
export function finishGlides(): void {
  for (const animation of gliding.splice(0)) animation.finish();
}

/** Answers a tap or a pull that moves nothing. */
export function rattle(element: Element): void {
  if (reducedMotion.peek()) return;
  const frames = [0, -0.025, 0.025, -0.015, 0].map((x) => ({
    transform: transformOf({ x, y: 0 }),
  }));
  element.firstElementChild?.animate(frames, 240);
}

/**
 * Slides a block to its new place whenever one alone has moved, be it by a move, an undo or a step
 * of a review. A block that was dragged starts from `letGoAt`, which is then cleared.
 */
export function useGlides(
  board: RefObject<HTMLElement | null>,
  position: Position,
  letGoAt: RefObject<Point | undefined>,
): void {
  const drawn = useRef(position);
  useLayoutEffect(() => {
    const [before, start] = [drawn.current, letGoAt.current];
    drawn.current = position;
    letGoAt.current = undefined;
    const [was, ...more] = before.pieces.filter(
      ({ letter, at }) => pieceLettered(position, letter)?.at !== at,
    );
    const now = was && pieceLettered(position, was.letter);
    const element = now && elementOf(board.current, now.letter);
    if (!was || !now || !element) return;
    finishGlides();
    if (more.length > 0 || before.board !== position.board) return;
    const path = new Track(position, now).path(start ?? pointOf(was.at), pointOf(now.at));
    if (path) glide(element, path);
  });
}

export interface Drop {
  /** Where the block was let go, and the place that it settles in. */
  readonly from: Point;
  readonly to: Cell;
  /** The finger lifted without ever straying far. */
  readonly tapped: boolean;
  /** The block never left its place. */
  readonly stuck: boolean;
  readonly time: number;
}

/**
 * Lets the pressed block follow the pointer until it is let go, wherever that happens.
 * Returns a function that abandons the drag without a drop.
 */
export function startDrag(
  press: PointerEvent,
  position: Position,
  piece: Piece,
  onDrop: (drop: Drop) => void,
): () => void {
  const element = press.currentTarget as HTMLElement;
  const cell = element.getBoundingClientRect().width / piece.shape.width;
  const track = new Track(position, piece);
  const home = pointOf(piece.at);
  const listening = new AbortController();
  let [shown, wanted] = [home, home];
  let [strayed, pulledStraight, stuck] = [false, false, true];
  let drawnAt = 0;
  let frame: number | undefined;

  function draw(now: number): void {
    const path = track.path(shown, wanted) ?? [shown];
    shown = along(path, Math.max(TOP_SPEED * (now - drawnAt), lengthOf(path) / 2));
    drawnAt = now;
    element.style.translate = `${shown.x - home.x}em ${shown.y - home.y}em`;
    frame = distance(shown, wanted) > 0 ? requestAnimationFrame(draw) : undefined;
  }

  function follow({ clientX, clientY }: PointerEvent): void {
    const x = home.x + (clientX - press.clientX) / cell;
    const y = home.y + (clientY - press.clientY) / cell;
    const isFar = distance(home, { x, y }) >= NUDGE;
    const isStraight = !isDiagonal(home, { x, y });
    strayed ||= isFar;
    // A diagonal pull moves nothing. Once a block is under way, a finger may cut its corners.
    pulledStraight ||= isFar && isStraight;
    wanted = pulledStraight || isStraight ? track.nearest({ x, y }) : home;
    stuck &&= distance(home, wanted) < NUDGE;
    if (frame !== undefined || distance(shown, wanted) === 0) return;
    drawnAt = performance.now() - 16;
    frame = requestAnimationFrame(draw);
  }

  function abandon(): void {
    listening.abort();
    if (frame !== undefined) cancelAnimationFrame(frame);
    element.style.translate = '';
    delete element.dataset.dragged;
  }

  function drop({ type, timeStamp }: Event): void {
    abandon();
    const tapped = type === 'pointerup' && !strayed;
    onDrop({ from: shown, to: track.restingPlace(wanted), tapped, stuck, time: timeStamp });
  }

  function onPointer(event: PointerEvent): void {
    if (event.pointerId !== press.pointerId) return;
    // A mouse that moves with no button down was let go where the page could not see it.
    const down =
      event.type === 'pointermove' && (event.buttons > 0 || event.pointerType !== 'mouse');
    if (down || event.type === 'pointerup') follow(event);
    if (!down) drop(event);
  }

  const { signal } = listening;
  for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const) {
    addEventListener(type, onPointer, { signal });
  }
  addEventListener('blur', drop, { signal });
  element.dataset.dragged = '';
  if (press.isTrusted) element.setPointerCapture(press.pointerId);
  return abandon;
}
