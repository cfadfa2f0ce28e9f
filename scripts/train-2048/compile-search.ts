// The search is kept as text, which the worker, the command and the tests can all import.

import { writeFileSync } from 'node:fs';
import { SEARCH_SOURCE, compile, projectFile } from './compile.ts';

const base64 = Buffer.from(await compile(SEARCH_SOURCE)).toString('base64');
writeFileSync(
  projectFile('src/games/2048/coach/search.wasm.json'),
  `${JSON.stringify({ base64 }, null, 2)}\n`,
);
