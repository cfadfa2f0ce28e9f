import type { HeadlessGame } from '../headless.ts';
import { createCoach } from './coach.ts';
import { rules } from './rules.ts';
import type { View } from './state.ts';

function draw({ round, rounds, phase, sequence, deck, picks }: View): string {
  const places = deck.map((card, place) => `${place}:${picks.includes(place) ? '-' : card}`);
  return [
    `Round ${round} of ${rounds}, ${phase}`,
    `Row:  ${sequence.map((card) => card ?? '?').join(' ')}`,
    ...(deck.length > 0 ? [`Deck: ${places.join(' ')}`] : []),
  ].join('\n');
}

export const headless: HeadlessGame<View> = { rules, draw, createCoach };
