/** A `pointerdown` handler: ends all motion within its element, so that a new input never waits. */
export function finishMotion({ currentTarget }: Event): void {
  const animations = (currentTarget as Element).getAnimations({ subtree: true });
  for (const animation of animations) animation.finish();
}
