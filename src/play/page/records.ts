import * as v from 'valibot';
import { defineRecord } from '../../data/define-record.ts';
import { higher } from '../../data/merges.ts';

/** A deal that came from outside and has been on a player's table, by its fingerprint. */
export const seenDeals = defineRecord({
  store: 'seen-deals',
  key: ['player', 'deal'],
  // `moves` is 1 once they have made a move in it, and 0 until then.
  schema: v.object({ player: v.string(), deal: v.string(), moves: v.number() }),
  merge: higher('moves'),
});
