import * as v from 'valibot';
import { defineRecord } from '../../data/define-record.ts';
import { higher } from '../../data/merges.ts';

/** A theme's stars. They are kept the moment they are earned, however the game then ends. */
export const themeStars = defineRecord({
  store: 'memoria-stars',
  key: ['player', 'theme'],
  schema: v.object({ player: v.string(), theme: v.string(), stars: v.number() }),
  merge: higher('stars'),
  preloaded: true,
});

/** The current player's stars in a theme. */
export function starsIn(theme: string): number {
  return themeStars.current.value.find((held) => held.theme === theme)?.stars ?? 0;
}

/** Clears the current player's stars. Calling what it returns gives them back. */
export function resetStars(): () => void {
  const cleared = themeStars.current.peek();
  for (const { player, theme } of cleared) themeStars.delete(player, theme);
  return () => themeStars.put(...cleared);
}
