import * as v from 'valibot';
import { replay } from '../../engine/playthrough.ts';
import { fail, ok, type Result } from '../../engine/result.ts';
import type { Rules } from '../../engine/rules.ts';
import type { Save } from '../../engine/save.ts';
import { scoreOf } from '../../engine/score.ts';
import { parseShape } from '../../engine/shape.ts';
import type { NamedScore } from '../../play/page/score.ts';

const resultSchema = v.object({
  won: v.boolean(),
  drawn: v.optional(v.boolean()),
  measure: v.pipe(v.number(), v.finite()),
});
const player = {
  name: v.optional(v.pipe(v.string(), v.maxLength(100)), ''),
  helped: v.optional(v.boolean(), false),
  millis: v.optional(v.pipe(v.number(), v.finite(), v.minValue(0)), 0),
};
const metaSchema = v.object({
  ...player,
  result: v.optional(resultSchema),
  answers: v.optional(v.object({ ...player, result: resultSchema })),
});

export interface Challenge {
  /** The deal, with no moves. */
  readonly deal: Save;
  readonly rival: NamedScore;
  /** In a link that was sent back: the result of whoever set the challenge. */
  readonly answers: NamedScore | undefined;
}

/** A plain save of a finished game serves as a challenge too: its moves give the result. */
export function parseChallenge(save: Save, rules: Rules): Result<Challenge> {
  const log = replay(rules, save);
  if (!log.ok) return log;
  const meta = parseShape(metaSchema, save.meta ?? {});
  if (!meta.ok) return fail('engine.problem.saveDamaged', {}, meta.problem);
  const { setup, summary, status } = log.value;
  const { format, game } = save;
  function scoreIn({ name, result, ...attempt }: v.InferOutput<typeof metaSchema>): NamedScore {
    const { won, drawn, measure } = result ?? { won: status === 'won', measure: summary.measure };
    const told = won ? 'won' : drawn ? 'drawn' : 'lost';
    return { ...scoreOf({ status: told, summary }, attempt), measure, name };
  }
  return ok({
    deal: { format, game, setup, moves: [] },
    rival: scoreIn(meta.value),
    answers: meta.value.answers && scoreIn(meta.value.answers),
  });
}
