// What is kept of each game for a player: their gentle level, and a carer's choices.
import * as v from 'valibot';
import { defineRecord, higher } from '../../data/define-record.ts';
import { format1Numbers } from '../../data/settings.ts';

const gameSchema = v.object({ player: v.string(), game: v.string() });
const levelSchema = v.object({ ...gameSchema.entries, level: v.number() });

function levelsIn(setting: string): (old: unknown) => v.InferOutput<typeof levelSchema>[] {
  return (old) =>
    format1Numbers(old, 'parlour', setting).map(([player, game, level]) => ({
      player,
      game,
      level,
    }));
}

/** The gentle level that the player has reached, in half steps. */
export const reachedLevels = defineRecord({
  store: 'gentle-standings',
  key: ['player', 'game'],
  schema: levelSchema,
  merge: higher('level'),
  tombstones: true,
  preloaded: true,
  migrations: { 1: { settings: levelsIn('standings') } },
});

/** The gentle level that a carer has fixed. */
export const fixedLevels = defineRecord({
  store: 'gentle-pins',
  key: ['player', 'game'],
  schema: levelSchema,
  tombstones: true,
  preloaded: true,
  migrations: { 1: { settings: levelsIn('pinnedLevels') } },
});

const format1Hidden = v.object({
  player: v.string(),
  values: v.object({ hiddenGames: v.fallback(v.array(v.string()), []) }),
});

export const hiddenGames = defineRecord({
  store: 'hidden-games',
  key: ['player', 'game'],
  schema: gameSchema,
  tombstones: true,
  preloaded: true,
  migrations: {
    1: {
      settings(old) {
        const { player, values } = v.parse(format1Hidden, old);
        return values.hiddenGames.map((game) => ({ player, game }));
      },
    },
  },
});

/** Whether a carer has hidden this game from the current player. */
export function isHidden(game: string): boolean {
  return hiddenGames.current.value.some((hidden) => hidden.game === game);
}

/** The current player's level in a game, in `reachedLevels` or `fixedLevels`. */
export function levelIn(levels: typeof reachedLevels, game: string): number | undefined {
  return levels.current.value.find((held) => held.game === game)?.level;
}
