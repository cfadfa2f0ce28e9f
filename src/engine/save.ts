import * as v from 'valibot';
import { LIMITS } from './limits.ts';
import { fail, type Failure, type Result } from './result.ts';
import { parseShape } from './shape.ts';

export const SAVE_FORMAT = 1;

/** What the moves cannot show. Keys that this version does not know are carried along. */
const metaSchema = v.looseObject({
  id: v.optional(v.string()),
  /** Time played, in milliseconds. */
  millis: v.optional(v.pipe(v.number(), v.finite(), v.minValue(0))),
  helped: v.optional(v.boolean()),
});

const saveSchema = v.object({
  format: v.literal(SAVE_FORMAT),
  game: v.string(),
  setup: v.unknown(),
  moves: v.array(v.string()),
  meta: v.optional(metaSchema),
});

/** A saved game of the right shape. Only `replay` shows that its setup and moves are legal. */
export type Save = v.InferOutput<typeof saveSchema>;

export function parseSave(json: unknown): Result<Save> {
  const { format, moves } = (json ?? {}) as { format?: unknown; moves?: unknown };
  if (typeof format === 'number' && format > SAVE_FORMAT) {
    return fail('engine.problem.saveTooNew', { format, known: SAVE_FORMAT });
  }
  if (Array.isArray(moves) && moves.length > LIMITS.saveMoves) return tooManyMoves();
  const save = parseShape(saveSchema, json);
  return save.ok ? save : fail('engine.problem.saveDamaged', {}, save.problem);
}

export function tooManyMoves(): Failure {
  return fail('engine.problem.saveTooLong', { moves: LIMITS.saveMoves });
}
