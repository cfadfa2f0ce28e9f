import { expose } from 'comlink';
import { analyst } from '../analysis.ts';
import { analyse } from './review.ts';
import { rules } from './rules.ts';

expose(analyst(rules, analyse));
