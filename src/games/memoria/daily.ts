import { hash } from '../../engine/hash.ts';
import { randomFor } from '../../engine/random.ts';
import type { Setup } from './setup.ts';

/** Its own list, so that a new theme does not change a past day. */
const DAILY_THEMES = ['spooky', 'space', 'history', 'nature', 'sea', 'science'] as const;

/** A day's puzzle is a classic game of one theme. */
export function dailySetup(day: string): Setup {
  const name = `daily/memoria/${day}`;
  return { theme: randomFor(name).pick(DAILY_THEMES), seed: hash(name) };
}
