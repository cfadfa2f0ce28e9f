import { BY_HAND } from './sequence.ts';
import { LONG_SWEEP, sweep } from './sweep.ts';

sweep(BY_HAND, LONG_SWEEP, 0, 2);
