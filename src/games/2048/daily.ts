import { hash } from '../../engine/hash.ts';
import { deal, type Setup } from './setup.ts';

/** A day's puzzle is the usual board, in Cat mode. */
export function dailySetup(day: string): Setup {
  return deal(4, { seed: hash(`daily/2048/${day}`), cats: true });
}
