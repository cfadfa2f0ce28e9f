import { RELAY_BREAKS } from './relay/breaks.ts';
import { OVER_THE_RELAY } from './relay/sequence.ts';
import { searchFor, sweep } from './sweep.ts';

searchFor(OVER_THE_RELAY, RELAY_BREAKS);
sweep(OVER_THE_RELAY, 80);
