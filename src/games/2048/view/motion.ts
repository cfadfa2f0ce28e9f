// How tiles are seen to slide, merge, arrive and vanish.
import type { RefObject } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { reducedMotion } from '../../../data/preferences.ts';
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

/** The sprites that show a board. Each moves the child of `tiles` that has its index. */
export function useSprites(
  tiles: RefObject<HTMLElement | null>,
  board: Board,
  events: readonly Event[],
): readonly Sprite[] {
  const shown = useRef<{ size: number; sprites: readonly Sprite[] }>({ size: 0, sprites: [] });
  const size = board.length;
  // A board of another size starts afresh, or its hidden tiles could lie outside it.
  const before = shown.current.size === size ? shown.current.sprites : [];
  const sprites = useMemo(() => spritesAfter(before, events, board), [board]);
  useLayoutEffect(() => {
    shown.current = { size, sprites };
    if (reducedMotion.peek()) return undefined;
    const animations = sprites.map((sprite, index) => {
      if (!sprite.motion || sprite === before[index]) return undefined;
      const keyframes = keyframesOf(sprite, sprite.motion, size);
      return tiles.current?.children[index]?.animate(keyframes, MOVE_MILLIS);
    });
    // The next move ends this one's motion.
    return () => animations.forEach((animation) => animation?.finish());
  }, [sprites]);
  return sprites;
}
