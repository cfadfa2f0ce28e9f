import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { pointOf, type Point } from '../grid.ts';
import type { Position } from '../layout.ts';
import { Track } from '../track.ts';
import { finishGlides, glide } from './glide.ts';

export function elementOf(board: Element | null, letter: string): HTMLElement | undefined {
  return board?.querySelector<HTMLElement>(`[data-letter="${letter}"]`) ?? undefined;
}

/**
 * Slides a block to its new place whenever one alone has moved, be it by a move, an undo or a step
 * of a review. Call what it returns to have the next slide start from where a finger let go.
 */
export function useGlides(
  board: RefObject<HTMLElement | null>,
  position: Position,
): (letGoAt: Point) => void {
  const before = useRef(position);
  const letGoAt = useRef<Point | undefined>(undefined);
  useLayoutEffect(() => {
    const [piece, ...more] = before.current.filter(({ letter, at }) =>
      position.some((now) => now.letter === letter && now.at !== at),
    );
    const now = position.find(({ letter }) => letter === piece?.letter);
    const element = now && elementOf(board.current, now.letter);
    if (piece && now && element) {
      finishGlides();
      const from = letGoAt.current ?? pointOf(piece.at);
      const path = new Track(position, now).path(from, pointOf(now.at));
      if (path && more.length === 0) glide(element, now.shape, path);
    }
    before.current = position;
    letGoAt.current = undefined;
  }, [position]);
  return (point) => (letGoAt.current = point);
}
