import * as v from 'valibot';
import { defineRecord } from '../../data/define-record.ts';

/** How many moves of a room's game a player has been shown, so that they miss no card. */
export const seenMoves = defineRecord({
  store: 'together-seen',
  key: ['player', 'table'],
  schema: v.object({ player: v.string(), table: v.string(), count: v.number() }),
  local: true,
});

/** The player whom format 2 called `first` on this device, as rooms still do. */
export const firstPlayer = defineRecord({
  store: 'first-player',
  key: ['player'],
  schema: v.object({ player: v.string() }),
  preloaded: 'everyone',
  local: true,
});
