import type { Random } from '../../engine/random.ts';
import { advise } from './coach.ts';
import type { Memory } from './memory.ts';
import type { View } from './rules.ts';
import type { Strength } from './setup.ts';

/** How many of the cards last shown it keeps in mind, for each pair in the game. */
const SPANS: Readonly<Record<Strength, number>> = { forgetful: 0.15, sharp: 0.375, perfect: 2 };

/** The computer's next move. Like any player, it has only the view and what has been shown. */
export function computerMove(
  strength: Strength,
  view: View,
  shown: Memory,
  random: Random,
): string {
  const span = Math.ceil((SPANS[strength] * view.cards.length) / 2);
  const advice = advise(view, new Map([...shown].slice(-span)));
  return advice ? `pick ${random.pick(advice.positions)}` : 'continue';
}
