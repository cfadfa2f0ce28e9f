import { levelAt, stepped, type Ease, type GentleLevel } from '../../games/gentle.ts';
import { preferences } from '../../platform/preferences.ts';

/** The level that a carer pinned for this game, else the one that the player has reached. */
export function gentleLevel(game: string): GentleLevel {
  const { pinnedLevels, standings } = preferences.value;
  return levelAt(pinnedLevels[game] ?? standings[game] ?? 0);
}

export function noteEase(game: string, ease: Ease): void {
  const { pinnedLevels, standings } = preferences.value;
  if (game in pinnedLevels) return;
  preferences.update({ standings: { ...standings, [game]: stepped(standings[game] ?? 0, ease) } });
}
