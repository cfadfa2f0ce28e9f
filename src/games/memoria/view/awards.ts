import type { Game } from './props.ts';
import { settings } from './settings.ts';

/** Keeps the stars of a round that has just been finished without help. */
export function keepStars({ events, helped, summary, view }: Game): void {
  if (helped || view.mode !== 'classic' || !events.some(({ type }) => type === 'round')) return;
  const { stars } = settings.value;
  const earned = summary.stars ?? 0;
  if (view.theme === 'own' || earned <= (stars[view.theme] ?? 0)) return;
  settings.update({ stars: { ...stars, [view.theme]: earned } });
}
