// Everything that a person can do. A new feature adds rows to a topic, or a topic to this list.
import { BIN } from './actions/bin.ts';
import { CLASSES } from './actions/classes.ts';
import { EARNINGS, GAMES } from './actions/games.ts';
import { PLAYERS, SURROUNDINGS } from './actions/players.ts';
import { COPIES, SETS } from './actions/sets.ts';
import { TRANSFERS } from './actions/transfers.ts';
import type { Action } from './step.ts';

/** A sequence takes a few of these. The first action of each makes something for the rest. */
export const TOPICS = {
  games: GAMES,
  earnings: EARNINGS,
  players: PLAYERS,
  sets: SETS,
  copies: [...SETS, ...COPIES],
  classes: CLASSES,
} satisfies Record<string, readonly Action[]>;

export type Topic = keyof typeof TOPICS;

/** These are in every sequence. */
export const EVERYDAY: readonly Action[] = [...TRANSFERS, ...BIN, ...SURROUNDINGS];
