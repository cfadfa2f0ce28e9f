import * as v from 'valibot';
import { isDay } from '../../platform/dates.ts';
import { excerpt } from '../../engine/result.ts';
import { defineRecord } from '../../data/define-record.ts';
import { momentSchema } from '../../data/results.ts';

/** A stretch of a gentle player's time, within one day. `activity` is a game's id, or `LOOKING`. */
export const timeSpent = defineRecord({
  store: 'time-spent',
  key: ['player', 'day', 'id'],
  schema: v.object({
    player: v.string(),
    day: v.pipe(v.string(), v.check(isDay)),
    id: v.string(),
    activity: v.string(),
    millis: v.number(),
  }),
});

/** The activity of looking through a set. */
export const LOOKING = 'look';

/** What a carer has written about a gentle player. */
export const carerNotes = defineRecord({
  store: 'carer-notes',
  key: ['player', 'id'],
  schema: v.object({
    player: v.string(),
    id: v.string(),
    writtenAt: momentSchema,
    text: v.string(),
  }),
  binName: ({ text }) => excerpt(text),
});
