import { pointOf, type Cell, type Point } from '../grid.ts';
import { SIZES, type Piece, type Position } from '../layout.ts';
import { along, distance, lengthOf, NUDGE, Track } from '../track.ts';

/** Cells a millisecond. A block keeps up with any finger, yet is seen to go round a corner. */
const TOP_SPEED = 0.035;

export interface Drop {
  /** Where the block was let go, and the place that it settles in. */
  readonly from: Point;
  readonly to: Cell;
  /** The finger lifted without ever straying far. */
  readonly tapped: boolean;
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
  const cell = element.getBoundingClientRect().width / SIZES[piece.shape].width;
  const track = new Track(position, piece);
  const home = pointOf(piece.at);
  const listening = new AbortController();
  let [shown, wanted] = [home, home];
  let strayed = false;
  let drawnAt = performance.now();
  let frame = requestAnimationFrame(draw);

  function draw(now: number): void {
    const path = track.path(shown, wanted) ?? [shown];
    const reach = Math.max(TOP_SPEED * (now - drawnAt), lengthOf(path) / 2);
    shown = along(path, reach);
    drawnAt = now;
    element.style.translate = `${shown.x - home.x}em ${shown.y - home.y}em`;
    frame = requestAnimationFrame(draw);
  }

  function follow({ clientX, clientY }: PointerEvent): void {
    const x = home.x + (clientX - press.clientX) / cell;
    const y = home.y + (clientY - press.clientY) / cell;
    strayed ||= distance(home, { x, y }) >= NUDGE;
    wanted = track.nearest({ x, y });
  }

  function abandon(): void {
    listening.abort();
    cancelAnimationFrame(frame);
    element.style.translate = '';
    delete element.dataset.dragged;
  }

  function drop({ type, timeStamp }: Event): void {
    abandon();
    const tapped = type === 'pointerup' && !strayed;
    onDrop({ from: shown, to: track.restingPlace(wanted), tapped, time: timeStamp });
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
