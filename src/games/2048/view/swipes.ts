import type { HTMLAttributes } from 'preact';
import { useRef } from 'preact/hooks';
import type { Direction } from '../slide.ts';

/** How far a finger goes, in CSS pixels, before it is a swipe. */
const SWIPE_DISTANCE = 22;

function directionOf(across: number, down: number): Direction | undefined {
  if (Math.hypot(across, down) < SWIPE_DISTANCE) return undefined;
  if (Math.abs(across) > Math.abs(down)) return across < 0 ? 'left' : 'right';
  return down < 0 ? 'up' : 'down';
}

/** Handlers that make one move of each swipe or drag, as soon as its direction is clear. */
export function useSwipes(onSwipe: (direction: Direction) => void): HTMLAttributes<HTMLDivElement> {
  const start = useRef<PointerEvent | undefined>(undefined);

  function follow(event: PointerEvent): void {
    const from = start.current;
    if (from?.pointerId !== event.pointerId) return;
    const direction = directionOf(event.clientX - from.clientX, event.clientY - from.clientY);
    if (direction || event.type === 'pointerup') start.current = undefined;
    if (direction) onSwipe(direction);
  }

  return {
    onPointerDown(event) {
      // A second finger means a pinch.
      start.current = event.isPrimary && event.button === 0 ? event : undefined;
      if (start.current) event.currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerMove: follow,
    onPointerUp: follow,
    // `touch-action` stops scrolling, but Safari still takes a swipe from the edge as Back.
    onTouchStart(event) {
      const x = event.touches[0]?.clientX ?? 0;
      if (Math.min(x, innerWidth - x) < 32 && event.cancelable) event.preventDefault();
    },
  };
}
