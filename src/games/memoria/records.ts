import * as v from 'valibot';
import { defineRecord, higher } from '../../data/define-record.ts';
import { format1Numbers } from '../../data/settings.ts';

/** A theme's stars. They are kept the moment they are earned, however the game then ends. */
export const themeStars = defineRecord({
  store: 'memoria-stars',
  key: ['player', 'theme'],
  schema: v.object({ player: v.string(), theme: v.string(), stars: v.number() }),
  merge: higher('stars'),
  tombstones: true,
  preloaded: true,
  migrations: {
    1: {
      settings: (old) =>
        format1Numbers(old, 'memoria', 'stars').map(([player, theme, stars]) => ({
          player,
          theme,
          stars,
        })),
    },
  },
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
