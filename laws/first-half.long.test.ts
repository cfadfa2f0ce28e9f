import { LONG_SWEEP, sweep } from './sweep.ts';

sweep(LONG_SWEEP, 0, 2);
