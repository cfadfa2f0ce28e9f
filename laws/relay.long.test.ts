import { expect, test } from 'vitest';
import { RELAY_BREAKS } from './relay/breaks.ts';
import { OVER_THE_RELAY } from './relay/sequence.ts';
import { runSequence } from './sequence.ts';
import { searchFor, sweep } from './sweep.ts';

searchFor(OVER_THE_RELAY, RELAY_BREAKS);
sweep(OVER_THE_RELAY, 80);

test('a device that forgot a room, and came back to an older copy of itself, catches up', async () => {
  expect((await runSequence(OVER_THE_RELAY, '3146')).faults).toEqual([]);
});
