import * as v from 'valibot';
import { currentPlayerId, defineRecord } from '../../data/define-record.ts';
import { higher } from '../../data/merges.ts';
import { newId } from '../../platform/chance.ts';

/** A theme's stars. They are kept the moment they are earned, however the game then ends. */
export const themeStars = defineRecord({
  store: 'memoria-stars',
  key: ['player', 'theme'],
  schema: v.object({ player: v.string(), theme: v.string(), stars: v.number() }),
  merge: higher('stars'),
  preloaded: true,
});

/**
 * The stars that one Reset cleared, by theme. It is made in Recently deleted, and counts once it is
 * restored. Had `themeStars` gone there themselves, the next star would bring them all back.
 */
const clearedStars = defineRecord({
  store: 'memoria-resets',
  key: ['player', 'id'],
  schema: v.object({ player: v.string(), id: v.string(), stars: v.record(v.string(), v.number()) }),
  binName: ({ stars }) => `★ ${totalOf(stars)}`,
  preloaded: true,
});

type Stars = Readonly<Record<string, number>>;

export function totalOf(stars: Stars): number {
  return Object.values(stars).reduce((sum, count) => sum + count, 0);
}

/** The current player's stars, by theme. */
export function heldStars(): Stars {
  const earned = themeStars.current.value.map(({ theme, stars }) => [theme, stars] as const);
  const restored = clearedStars.current.value.flatMap(({ stars }) => Object.entries(stars));
  // Of two entries for a theme, the later stays.
  return Object.fromEntries([...earned, ...restored].sort((a, b) => a[1] - b[1]));
}

export function starsIn(theme: string): number {
  return heldStars()[theme] ?? 0;
}

/** Moves the current player's stars to Recently deleted. Calling what it returns gives them back. */
export function resetStars(): () => void {
  const [player, id, stars] = [currentPlayerId.peek(), newId(), heldStars()];
  for (const { theme } of themeStars.current.peek()) themeStars.delete(player, theme);
  for (const earlier of clearedStars.current.peek()) clearedStars.discard(player, earlier.id);
  if (totalOf(stars) > 0) {
    clearedStars.put({ player, id, stars });
    clearedStars.delete(player, id);
  }
  return () => clearedStars.restore(player, id);
}
