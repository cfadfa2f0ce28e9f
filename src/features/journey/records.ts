import * as v from 'valibot';
import { defineRecord } from '../../data/define-record.ts';
import { higher } from '../../data/merges.ts';

const solvedSchema = v.object({
  player: v.string(),
  game: v.string(),
  level: v.string(),
  /** 0 for a level that was only ever solved with help. */
  stars: v.number(),
  /** The number of the level that it leads to, so that the home page needs no game's code. */
  leadsTo: v.number(),
});

export type SolvedLevel = v.InferOutput<typeof solvedSchema>;

export const solvedLevels = defineRecord({
  store: 'journey-levels',
  key: ['player', 'game', 'level'],
  schema: solvedSchema,
  merge: higher('stars'),
});

/** The number of the furthest level that the player has come to, and all their stars. */
export function furthestOf(solved: readonly SolvedLevel[]): { level: number; stars: number } {
  return {
    level: Math.max(1, ...solved.map(({ leadsTo }) => leadsTo)),
    stars: solved.reduce((sum, { stars }) => sum + stars, 0),
  };
}
