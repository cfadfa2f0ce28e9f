import { BREAKS } from './breaks.ts';
import { OVER_THE_RELAY } from './relay/sequence.ts';
import { BY_HAND } from './sequence.ts';
import { searchFor, sweep } from './sweep.ts';

sweep(BY_HAND, 30);
searchFor(BY_HAND, BREAKS);
sweep(OVER_THE_RELAY, 4);
