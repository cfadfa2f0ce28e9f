import { standingAfter, WARM_UP, type Ease } from '../../games/gentle.ts';
import { currentPlayerId } from '../../data/define-record.ts';
import { levelIn, pinnedLevels, standings } from './records.ts';

/** The level that a carer pinned for this game, else the one reached. Below 0 is the warm-up. */
export function standingIn(game: string): number {
  return levelIn(pinnedLevels, game) ?? levelIn(standings, game) ?? 0;
}

export function noteEase(game: string, ease: Ease, hasWarmUp = false): void {
  if (levelIn(pinnedLevels, game) !== undefined) return;
  const player = currentPlayerId.peek();
  const old = levelIn(standings, game) ?? 0;
  const level = standingAfter(old, ease, hasWarmUp ? WARM_UP : 0);
  // The higher of two standings is kept, so a step down must first delete the old one.
  if (level < old) standings.delete(player, game);
  standings.put({ player, game, level });
}
