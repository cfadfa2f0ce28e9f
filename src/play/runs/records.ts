// What is stored of runs and practice: every answer, and which items are on the table.
import * as v from 'valibot';
import { itemSchema } from '../../content/sets/stored-item.ts';
import { defineRecord } from '../../data/define-record.ts';
import { fingerprint } from '../../engine/hash.ts';
import { answerSchema, type Answer } from './marks.ts';

const placeSchema = v.object({ player: v.string(), set: v.string(), game: v.string() });

export type Place = v.InferOutput<typeof placeSchema>;
type StoredAnswer = Place & Answer & { id: string };

/** Its id is made of all that it says, so no two copies differ, and devices merge them by union. */
export function storedAnswer(place: Place, answer: Answer): StoredAnswer {
  const { word, round, outcome, tries, day } = answer;
  return { ...place, ...answer, id: fingerprint([word, round, outcome, tries, day]) };
}

export const storedAnswers = defineRecord({
  store: 'answers',
  key: ['player', 'set', 'game', 'item', 'id'],
  schema: v.object({ ...placeSchema.entries, ...answerSchema.entries, id: v.string() }),
});

/**
 * The items of the game that a device last dealt in a run. `slot` is `SLOT@DEVICE`, or in format 2
 * the slot alone, and `setup` is that game's fingerprint.
 */
export const runDeals = defineRecord({
  store: 'set-deals',
  key: ['player', 'game', 'slot'],
  schema: v.object({
    player: v.string(),
    game: v.string(),
    slot: v.string(),
    setup: v.string(),
    dealt: v.array(v.object({ item: itemSchema, round: v.number() })),
  }),
});
