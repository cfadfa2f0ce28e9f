import { reducedMotion } from '../../../platform/preferences.ts';
import type { Point } from '../grid.ts';
import type { Shape } from '../layout.ts';
import { lengthOf } from '../track.ts';
import { transformOf } from './Tray.tsx';

/** Asking the blocks for their animations would lay the page out in the middle of a move. */
const gliding: Animation[] = [];

/** Slides a block's element along a path, at an even pace round its corners. */
export function glide(element: Element, shape: Shape, path: readonly Point[]): void {
  const length = lengthOf(path);
  if (length === 0 || reducedMotion.peek()) return;
  const frames = path.map((point, index) => ({
    transform: transformOf(shape, point),
    offset: lengthOf(path.slice(0, index + 1)) / length,
  }));
  const animation = element.animate(frames, {
    duration: 150 * Math.sqrt(length) + 30,
    easing: 'cubic-bezier(0.3, 0.3, 0.3, 1)',
  });
  gliding.push(animation);
}

/** Ends every slide at once, so that two blocks are never seen to cross. */
export function finishGlides(): void {
  for (const animation of gliding.splice(0)) animation.finish();
}

/** Answers a tap on a block that has nowhere to go. */
export function rattle(element: Element): void {
  if (reducedMotion.peek()) return;
  const frames = [0, -0.025, 0.025, -0.015, 0].map((shift) => ({
    transform: `translateX(${shift}em)`,
  }));
  element.firstElementChild?.animate(frames, 240);
}
