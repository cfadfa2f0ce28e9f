import * as v from 'valibot';
import { replay } from '../../engine/playthrough.ts';
import { fail, ok, type Result } from '../../engine/result.ts';
import type { Rules } from '../../engine/rules.ts';
import type { Save } from '../../engine/save.ts';
import { parseShape } from '../../engine/shape.ts';
import type { Score } from '../play/score.ts';

const rivalSchema = v.object({
  name: v.optional(v.pipe(v.string(), v.maxLength(100)), ''),
  result: v.optional(v.object({ won: v.boolean(), measure: v.pipe(v.number(), v.finite()) })),
});

export interface Challenge {
  /** The deal, with no moves. */
  readonly deal: Save;
  readonly rival: Score & { readonly name: string };
}

/** A challenge is a save. It carries the result in place of the moves, so it is always short. */
export function makeChallenge({ format, game, setup }: Save, score: Score, name: string): Save {
  const { won, measure, helped, millis } = score;
  return {
    format,
    game,
    setup,
    moves: [],
    meta: { name, helped, millis, result: { won, measure } },
  };
}

/** A plain save of a finished game serves as a challenge too: its moves give the result. */
export function parseChallenge(save: Save, rules: Rules): Result<Challenge> {
  const log = replay(rules, save);
  if (!log.ok) return log;
  const told = parseShape(rivalSchema, save.meta ?? {});
  if (!told.ok) return fail('engine.problem.saveDamaged', {}, told.problem);
  const { setup, summary, status } = log.value;
  const { name, result = { won: status === 'won', measure: summary.measure } } = told.value;
  const helped = save.meta?.helped === true || summary.helped === true;
  const { format, game } = save;
  return ok({
    deal: { format, game, setup, moves: [] },
    rival: { ...result, game, name, helped, best: summary.best, millis: save.meta?.millis ?? 0 },
  });
}

/** A win beats no win; after that the game's own measure decides. */
export function verdictOn(mine: Score, theirs: Score): 'ahead' | 'level' | 'behind' {
  const lead =
    mine.best === 'highest'
      ? mine.measure - theirs.measure
      : Number(mine.won) - Number(theirs.won) || theirs.measure - mine.measure;
  if (lead === 0) return 'level';
  return lead > 0 ? 'ahead' : 'behind';
}
