import { fingerprint } from '../../engine/hash.ts';
import type { Game } from '../../games/contract.ts';
import { reachedAfter, WARM_UP, type Ease } from '../../games/gentle.ts';
import { currentPlayerId } from '../../data/define-record.ts';
import { levelIn, fixedLevels, reachedLevels } from './records.ts';

/** The level that a carer fixed for this game, else the one reached. Below 0 is the warm-up. */
export function reachedIn(game: string): number {
  return levelIn(fixedLevels, game) ?? levelIn(reachedLevels, game) ?? 0;
}

function hasWarmUp({ gentle }: Game['dealing']): boolean {
  return fingerprint(gentle(0, true)) !== fingerprint(gentle(0, false));
}

export function noteEase({ rules: { id: game }, dealing }: Game, ease: Ease): void {
  if (levelIn(fixedLevels, game) !== undefined) return;
  const player = currentPlayerId.peek();
  const old = levelIn(reachedLevels, game) ?? 0;
  const level = reachedAfter(old, ease, hasWarmUp(dealing) ? WARM_UP : 0);
  // The higher of two levels is kept, so a step down must first delete the old one.
  if (level < old) reachedLevels.delete(player, game);
  reachedLevels.put({ player, game, level });
}
