import * as v from 'valibot';
import { ok, type Result } from '../../engine/result.ts';
import { parseShape } from '../../engine/shape.ts';
import { lettered, makeLayout, parseLayout, positionOf } from './layout.ts';
import { BANDS, COLLECTION, type Traditional } from './levels.ts';

const setupSchema = v.object({
  layout: v.string(),
  /** The band that a random level was dealt in, so that Reset can deal another. */
  band: v.optional(v.picklist(BANDS)),
  /** The length of a shortest solution, kept so that giving stars needs no search. */
  fewest: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0))),
  /** Dealt for gentle mode, whose games share one tally. */
  gentle: v.optional(v.boolean()),
});

export type Setup = v.InferOutput<typeof setupSchema>;

export function parseSetup(input: unknown): Result<Setup> {
  const setup = parseShape(setupSchema, input);
  if (!setup.ok) return setup;
  const position = parseLayout(setup.value.layout);
  return position.ok ? ok({ ...setup.value, layout: makeLayout(position.value) }) : position;
}

/** The layout lettered in reading order: records are kept under it. */
export function variantOf({ layout }: Setup): string {
  return makeLayout(lettered(positionOf(layout)));
}

export function traditionalOf(setup: Setup): Traditional | undefined {
  const variant = variantOf(setup);
  return COLLECTION.find(({ layout }) => layout === variant);
}
