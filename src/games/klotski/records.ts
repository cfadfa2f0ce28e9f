import * as v from 'valibot';
import { defineRecord } from '../../data/define-record.ts';
import { parseDraft } from './layout.ts';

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

/** The levels that a player has made in the editor. */
export const ownLevels = defineRecord({
  store: 'klotski-levels',
  key: ['player', 'id'],
  schema: levelSchema,
  binName: ({ name }) => name,
});
