import * as v from 'valibot';
import { hash } from '../../engine/hash.ts';
import { ok } from '../../engine/result.ts';
import type { Summary } from '../../engine/rules.ts';
import type { Dealing } from '../contract.ts';
import type { Ease } from '../gentle.ts';
import { SIZES } from './board.ts';
import { dailyLevel, journey } from './levels/levels.ts';
import type { Event, View } from './rules.ts';
import { deal, modeOf, USUAL_APPETITE, type Level, type Setup } from './setup.ts';

/** How many tiles each character eats. */
export const APPETITES = { cat: USUAL_APPETITE, frog: 3, dragon: 8 } as const;
export type CharacterId = keyof typeof APPETITES;

const options = v.object({
  mode: v.optional(v.picklist(['cat', 'classic']), 'cat'),
  size: v.optional(v.picklist(SIZES), 4),
  character: v.optional(v.picklist(Object.keys(APPETITES) as CharacterId[]), 'cat'),
  /** Deals a game that cannot be lost, and that ends at this tile. */
  gentleGoal: v.optional(v.number()),
  /** Deals a race to this tile. */
  raceGoal: v.optional(v.number()),
});

export type Options = v.InferOutput<typeof options>;

/** A setup without its seed, which would tell the tiles to come. */
export interface Info {
  readonly mode: Options['mode'];
  readonly size: number;
  readonly character: string | undefined;
  readonly level: Level | undefined;
  readonly isRace: boolean;
}

export interface Types {
  readonly setup: Setup;
  readonly options: Options;
  readonly info: Info;
  readonly view: View;
  readonly event: Event;
}

export function infoOf(setup: Setup): Info {
  const { board, character, level } = setup;
  return { mode: modeOf(setup), size: board.length, character, level, isRace: setup.race === true };
}

const GENTLE_LEVELS = [
  { size: 3, gentleGoal: 64 },
  { size: 4, gentleGoal: 128 },
  { size: 4, gentleGoal: 256 },
  { size: 4, gentleGoal: 512 },
  { size: 4, gentleGoal: 1024 },
] as const;

/** Before this day the daily was free play in Cat mode, and those days keep their deals. */
const FIRST_DAILY_LEVEL = '2026-12-26';

export function dailySetup(day: string): Setup {
  if (day >= FIRST_DAILY_LEVEL) return dailyLevel(day);
  return deal(4, { seed: hash(`daily/2048/${day}`), cats: true });
}

export const dealing: Dealing<Types> = {
  options,
  deal({ mode, size, character, gentleGoal, raceGoal }, seed) {
    if (gentleGoal) return deal(size, { seed, goal: gentleGoal, gentle: true });
    if (raceGoal) return deal(4, { seed, goal: raceGoal, race: true });
    if (mode === 'classic') return deal(size, { seed });
    return deal(size, { seed, cats: true, character, appetite: APPETITES[character] });
  },
  gentle: (level) => GENTLE_LEVELS[level],
  daily: (day) => ok(dailySetup(day)),
  like: (setup) => optionsLike(infoOf(setup)),
  journey: () => Promise.resolve(journey()),
  accepts: () => false,
};

/** The options for another game like this one. A level says nothing about free play. */
export function optionsLike({ mode, size, level }: Info): Partial<Options> {
  return level ? {} : { mode, size: size as Options['size'] };
}

/** Rates a gentle game by how often a stuck board had to be cleared. */
export function easeOf({ details }: Summary): Ease {
  if (details?.rescues === 0) return 'easy';
  return Number(details?.rescues ?? 0) < 3 ? 'right' : 'hard';
}
