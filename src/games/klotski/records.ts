import * as v from 'valibot';
import { defineRecord } from '../../data/define-record.ts';
import { cellAt } from './grid.ts';
import { makePuzzle, parseDraft } from './layout.ts';
import { CLASSIC_SHAPES, classicOf } from './position.ts';

const levelSchema = v.object({
  player: v.string(),
  id: v.string(),
  name: v.string(),
  madeAt: v.number(),
  /** Its goal is '' until one is set. */
  puzzle: v.pipe(
    v.object({ layout: v.string(), goal: v.optional(v.string()), gates: v.optional(v.string()) }),
    v.check((puzzle) => parseDraft(puzzle).ok),
  ),
});

export type OwnLevel = v.InferOutput<typeof levelSchema>;

/** Format 1 kept the editor's one draft among the settings, with cells numbered four to a row. */
const format1Schema = v.object({
  player: v.string(),
  scope: v.literal('klotski'),
  values: v.object({
    draft: v.array(
      v.object({ shape: v.picklist(['small', 'wide', 'tall', 'big']), at: v.number() }),
    ),
  }),
});

function fromFormat1(old: unknown): OwnLevel[] {
  if (!v.is(format1Schema, old)) return [];
  const blocks = old.values.draft.map(({ shape, at }) => ({
    shape: CLASSIC_SHAPES[shape],
    at: cellAt(at % 4, Math.floor(at / 4)),
  }));
  return [
    { player: old.player, id: 'draft', name: '', madeAt: 0, puzzle: makePuzzle(classicOf(blocks)) },
  ];
}

/** The levels that a player has made in the editor. */
export const ownLevels = defineRecord({
  store: 'klotski-levels',
  key: ['player', 'id'],
  schema: levelSchema,
  tombstones: true,
  migrations: { 1: { settings: fromFormat1 } },
});
