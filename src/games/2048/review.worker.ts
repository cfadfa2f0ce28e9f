import { expose } from 'comlink';
import { analyst } from '../analysis.ts';
import { analyse } from './review.ts';
import { rules } from './rules.ts';

expose(
  analyst(rules, (seen, model: Uint8Array | undefined, onProgress) =>
    // A browser without WebAssembly cannot run the model.
    analyse(seen, model, onProgress).catch(() => analyse(seen, undefined, onProgress)),
  ),
);
