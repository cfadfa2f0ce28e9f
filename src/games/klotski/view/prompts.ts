import type { Ease } from '../../gentle.ts';
import { easeOf } from '../gentle.ts';
import type { KlotskiGame } from './props.ts';

/** The moves of the latest gentle game at which the way was shown. The log does not hold them. */
let prompted = { game: '', at: new Set<number>() };

export function notePrompt({ id, moveCount }: KlotskiGame): void {
  if (prompted.game !== id) prompted = { game: id, at: new Set() };
  prompted.at.add(moveCount);
}

export function easeOfGame({ id, view, setup, helped }: KlotskiGame): Ease {
  const shown = prompted.game === id ? prompted.at.size : Number(helped);
  return easeOf(view.moves, setup.fewest ?? view.moves, shown);
}
