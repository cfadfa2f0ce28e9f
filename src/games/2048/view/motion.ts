// How tiles are seen to slide, merge, arrive and vanish.
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { reducedMotion } from '../../../data/preferences.ts';
import { renderAfterPaint } from '../../../ui/input/motion-first.ts';
import { rowAndColumn, type Board, type Place } from '../board.ts';
import type { Event } from '../rules.ts';
import { spritesAfter, type Motion, type Sprite } from './sprites.ts';

/**
 * All of a move's motion starts and ends together, because each separate start or end costs the
 * browser frames of style work. Tiles slide until `ARRIVED`, and the rest happens after that.
 */
const MOVE_MILLIS = 280;
const ARRIVED = 0.36;

/** From one cell to the next, in hundredths of a cell: the tray's gap is 0.115em. */
const STRIDE = 111.5;

/** The transform that puts something one cell in size on this cell. */
export function translation(place: Place, size: number): string {
  const [row, column] = rowAndColumn(place, size);
  return `translate(${column * STRIDE}%, ${row * STRIDE}%)`;
}

/** Each row is a keyframe: its offset, scale and opacity. */
const STAGES: Readonly<Record<Motion, readonly (readonly [number, string, number])[]>> = {
  slid: [
    [0, '1', 1],
    [ARRIVED, '1', 1],
  ],
  vanished: [
    [0, '1', 1],
    [ARRIVED, '1', 1],
    [0.5, '1', 1],
    [0.55, '1', 0],
  ],
  merged: [
    [0, '1', 0],
    [ARRIVED, '1', 0],
    [ARRIVED, '1', 1],
    [0.65, '1.16', 1],
  ],
  added: [
    [0, '0', 1],
    [ARRIVED, '0', 1],
    [0.8, '1.06', 1],
  ],
  fed: [
    [0, '1', 1],
    [0.2, '1', 1],
    [0.45, '1.2, 0.88', 1],
    [0.75, '0.94, 1.1', 1],
  ],
};

/** The last keyframe is given too, since a tile starts before it has been put in its new place. */
function keyframesOf(sprite: Sprite, motion: Motion, size: number): Keyframe[] {
  const { place, from = place, hidden } = sprite;
  const fades = motion === 'vanished' || motion === 'merged';
  return [...STAGES[motion], [1, '1', hidden ? 0 : 1] as const].map(([offset, scale, opacity]) => ({
    offset,
    ...(fades && { opacity }),
    transform: `${translation(offset === 0 ? from : place, size)} scale(${scale})`,
    easing: 'ease-out',
  }));
}

/** Starts a move's slides at once. New tiles and all else are rendered a frame later. */
export type SlideAhead = (board: Board, events: readonly Event[]) => void;

/** The sprites that show a board. Each moves the child of `tiles` that has its index. */
export function useSprites(
  tiles: RefObject<HTMLElement | null>,
  board: Board,
  events: readonly Event[],
): { sprites: readonly Sprite[]; slideAhead: SlideAhead } {
  const shown = useRef<{ board?: Board; sprites: readonly Sprite[] }>({ sprites: [] });
  const started = useRef<{ sprite: Sprite; animation: Animation | undefined }[]>([]).current;

  function follow(next: Board, cause: readonly Event[]): readonly Sprite[] {
    const { board: last, sprites } = shown.current;
    // A board of another size starts afresh, or its hidden tiles could lie outside it.
    const before = last?.length === next.length ? sprites : [];
    if (last !== next) shown.current = { board: next, sprites: spritesAfter(before, cause, next) };
    return shown.current.sprites;
  }

  function start(sprite: Sprite, index: number): Animation | undefined {
    if (started[index]?.sprite === sprite) return undefined;
    started[index]?.animation?.cancel();
    const { motion } = sprite;
    const element = reducedMotion.peek() ? undefined : tiles.current?.children[index];
    const animation =
      motion && element?.animate(keyframesOf(sprite, motion, board.length), MOVE_MILLIS);
    started[index] = { sprite, animation };
    return animation;
  }

  const sliding = useRef<Animation | undefined>(undefined);
  const sprites = follow(board, events);
  useLayoutEffect(() => {
    // Tiles that come later keep time with those that slide.
    const startTime = sliding.current?.startTime;
    sliding.current = undefined;
    sprites.forEach((sprite, index) => {
      const animation = start(sprite, index);
      if (animation && startTime) animation.startTime = startTime;
    });
  }, [sprites]);

  function slideAhead(next: Board, cause: readonly Event[]): void {
    follow(next, cause).forEach((sprite, index) => {
      if ((sprite.from ?? sprite.place) !== sprite.place)
        sliding.current = start(sprite, index) ?? sliding.current;
    });
    if (sliding.current) renderAfterPaint();
  }
  return { sprites, slideAhead };
}
