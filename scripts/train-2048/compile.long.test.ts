import { expect, test } from 'vitest';
import compiled from '../../src/games/2048/coach/search.wasm.json';
import { SEARCH_SOURCE, compile } from './compile.ts';

test('the compiled search is what its source gives (else run `npm run compile:2048`)', async () => {
  expect(Buffer.from(await compile(SEARCH_SOURCE)).toString('base64')).toBe(compiled.base64);
});
