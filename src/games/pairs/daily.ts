import { randomFor } from '../../engine/random.ts';
import { dealDeck } from './deal.ts';
import type { Setup } from './setup.ts';

/** Written out, so that a new deck never changes a past day. */
const DECKS = [
  'animals',
  'food',
  'travel',
  'toys',
  'spooky',
  'space',
  'history',
  'nature',
  'sea',
  'science',
] as const;

/** A day's puzzle is ten pairs from one of the picture decks. */
export function dailySetup(day: string): Setup {
  const random = randomFor('daily', 'pairs', day);
  const deck = random.pick(DECKS);
  return { cards: dealDeck(deck, 10, random), deck };
}
