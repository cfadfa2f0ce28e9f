import type { Random } from '../../engine/random.ts';
import { advise } from './coach.ts';
import type { Memory } from './memory.ts';
import type { View } from './rules.ts';
import type { Strength } from './setup.ts';

/** How many of the cards last shown it keeps in mind. */
const SPANS: Readonly<Record<Strength, number>> = { forgetful: 2, sharp: 5, perfect: Infinity };

/** The computer's next move. Like any player, it has only the view and what has been shown. */
export function computerMove(
  strength: Strength,
  view: View,
  shown: Memory,
  random: Random,
): string {
  const advice = advise(view, new Map([...shown].slice(-SPANS[strength])));
  return advice ? `pick ${random.pick(advice.positions)}` : 'continue';
}
