import fc from 'fast-check';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { LIMITS } from './limits.ts';
import { makeCode, parseCode } from './link.ts';
import { ok, unwrap } from './result.ts';

const pack = (text, options) => deflateRawSync(text, options).toString('base64url');
const save = { word: 'żółć 🐈', moves: Array.from({ length: 400 }, (_, index) => `pick ${index}`) };

test('zlib reads our codes, and we read zlib’s at every level', () => {
  const json = fc
    .jsonValue({ stringUnit: 'grapheme', maxDepth: 5 })
    .map((value) => JSON.stringify(value));
  fc.assert(
    fc.property(json, fc.nat(9), (text, level) => {
      const code = unwrap(makeCode(JSON.parse(text)));
      expect(code).toMatch(/^[\w-]+$/);
      expect(inflateRawSync(Buffer.from(code, 'base64url')).toString()).toBe(text);
      expect(parseCode(pack(text, { level }))).toEqual(ok(JSON.parse(text)));
    }),
  );
});

test('a link cut off at any letter is refused, never misread', () => {
  const code = unwrap(makeCode(save));
  for (let length = 0; length < code.length; length++) {
    expect(parseCode(code.slice(0, length)).problem?.code).toBe('engine.problem.linkDamaged');
  }
});

test('a link survives what mail and chat programs do to it', () => {
  const code = unwrap(makeCode(save));
  const wrapped = `${code.slice(0, 70)}%0A${code.slice(70)}`;
  for (const sent of [`${code}.`, `${code}),`, `${code}%3E`, `${code}%3D%3D`, wrapped]) {
    expect(parseCode(sent)).toEqual(ok(save));
  }
});

test('a link may unpack to the limit and no further, coming or going', () => {
  const fits = 'a'.repeat(LIMITS.linkBytes - 2);
  expect(parseCode(unwrap(makeCode(fits))).value === fits).toBe(true);
  const tooLarge = { code: 'engine.problem.linkTooLarge', values: { megabytes: 1 } };
  expect(makeCode(`${fits}a`).problem).toEqual(tooLarge);
  expect(parseCode(pack(`"${fits}a"`)).problem).toEqual(tooLarge);
  // Cut off, so it can only be called too large if the unpacking stops at the limit.
  expect(parseCode(pack('a'.repeat(20 * LIMITS.linkBytes)).slice(0, 8000)).problem).toEqual(
    tooLarge,
  );
});
