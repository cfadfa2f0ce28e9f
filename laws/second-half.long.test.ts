import { LONG_SWEEP, sweep } from './sweep.ts';

sweep(LONG_SWEEP, 1, 2);
