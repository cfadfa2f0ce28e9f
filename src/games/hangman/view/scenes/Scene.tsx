import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { memo } from '../../../../ui/hooks.ts';
import type { HangmanView } from '../../rules.ts';
import type { Look } from '../settings.ts';
import { t } from '../text.ts';
import { Bee } from './Bee.tsx';
import { Desert } from './Desert.tsx';
import { LAST_STEP, type Stage } from './parts.tsx';
import './Scene.css';
import { Sea } from './Sea.tsx';

const SCENES = { sea: Sea, bee: Bee, desert: Desert };

/** However many misses are allowed, the first shows, and only a loss reaches the last step. */
export function stageOf({ word, cells, misses, maxMisses }: HangmanView): Stage {
  const won = cells.every(({ text }) => text !== null);
  if (word !== null) return { step: won ? 0 : LAST_STEP, won };
  if (maxMisses === null || misses === 0) return { step: 0, won };
  const step = Math.round((misses * LAST_STEP) / maxMisses);
  return { step: Math.max(1, Math.min(LAST_STEP - 1, step)), won };
}

/** The width over the height of what is always in view, as in Scene.css. */
const RATIO = 300 / 260;
/** Scaled up by more than this, the drawing could blur. */
const MOST_SCALE = 1.25;

/** Fits the layers to the scene by scaling, so that a resize does not lay out every shape again. */
function keepFitted(layers: HTMLElement): () => void {
  let laidOut = 0;
  const observer = new ResizeObserver(([scene]) => {
    const { width = 0, height = 0 } = scene?.contentRect ?? {};
    const fitting = Math.min(width, height * RATIO);
    if (fitting > laidOut * MOST_SCALE) laidOut = fitting;
    layers.style.width = `${laidOut}px`;
    layers.style.scale = String(fitting / (laidOut || 1));
  });
  observer.observe(layers.parentElement ?? layers);
  return () => observer.disconnect();
}

/**
 * The story of a scene happens within x 50 to 350, which is always in view. Its landscape runs on
 * to either side, and its sky is the background, so it fills a frame of any shape.
 */
export const Scene = memo(({ look, step, won }: Stage & { readonly look: Look }): JSX.Element => {
  const Drawing = SCENES[look];
  const label = t('scene', { look: t(`look.${look}`), step, count: LAST_STEP });
  const layers = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => (layers.current ? keepFitted(layers.current) : undefined), []);
  return (
    <div class={`scene scene-${look}`} role="img" aria-label={label}>
      <div ref={layers} class="scene-layers" aria-hidden="true">
        <Drawing step={step} won={won} />
      </div>
    </div>
  );
});
