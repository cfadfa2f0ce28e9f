import * as v from 'valibot';
import { FEWEST_PAIRS, LONGEST_NAME, MOST_PAIRS, MOST_PLAYERS, STRENGTHS } from '../setup.ts';

function wholeNumber(least: number, most: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

export const USUAL_DECK = 'animals';

export const settingsSchema = v.object({
  /** A deck's id, or `list:`, `photos:` or `captions:` and the id of someone's own. */
  deck: v.optional(v.string(), USUAL_DECK),
  pairs: v.optional(wholeNumber(FEWEST_PAIRS, MOST_PAIRS), 8),
  people: v.optional(wholeNumber(1, MOST_PLAYERS), 1),
  names: v.optional(v.array(v.pipe(v.string(), v.maxLength(LONGEST_NAME))), []),
  computer: v.optional(v.picklist(['none', ...STRENGTHS]), 'none'),
  autoContinue: v.optional(v.boolean(), false),
});

export type PairsSettings = v.InferOutput<typeof settingsSchema>;
