// What is kept of each game for a player: their gentle level, and a carer's choices.
import * as v from 'valibot';
import { defineRecord } from '../../data/define-record.ts';
import { higher } from '../../data/merges.ts';

const gameSchema = v.object({ player: v.string(), game: v.string() });
const levelSchema = v.object({ ...gameSchema.entries, level: v.number() });

/** The gentle level that the player has reached, in half steps. */
export const reachedLevels = defineRecord({
  store: 'gentle-standings',
  key: ['player', 'game'],
  schema: levelSchema,
  merge: higher('level'),
  preloaded: true,
});

/** The gentle level that a carer has fixed. */
export const fixedLevels = defineRecord({
  store: 'gentle-pins',
  key: ['player', 'game'],
  schema: levelSchema,
  preloaded: true,
});

export const hiddenGames = defineRecord({
  store: 'hidden-games',
  key: ['player', 'game'],
  schema: gameSchema,
  preloaded: true,
});

/** Whether a carer has hidden this game from the current player. */
export function isHidden(game: string): boolean {
  return hiddenGames.current.value.some((hidden) => hidden.game === game);
}

/** The current player's level in a game, in `reachedLevels` or `fixedLevels`. */
export function levelIn(levels: typeof reachedLevels, game: string): number | undefined {
  return levels.current.value.find((held) => held.game === game)?.level;
}
