import { expect, test } from 'vitest';
import { deriveKeys, makeLinkKey, makeRoomCode, parseLinkKey, parseRoomCode } from './code.ts';

test.each([
  '7K1M-Q0XD-4HWA',
  ' 7kim qoxd 4hwa\n',
  '７ＫＬＭ–Ｑ０ＸＤ–４ＨＷＡ',
  'https://example.org/games/#/together/7K1M-Q0XD-4HWA',
  'http://localhost:7275/#/link/7K1M%20Q0XD%204HWA',
])('a code is read from %j', (text) => {
  expect(parseRoomCode(text)).toBe('7K1M-Q0XD-4HWA');
});

test.each(['', '7K1M-Q0XD-4HW', '7K1M-Q0XD-4HWAA', '7K1M-Q0XD-4HWU', '7K1M-Q0XD-4HWЖ'])(
  '%j is no code',
  (text) => expect(parseRoomCode(text)).toBeUndefined(),
);

test('a code depends on its maker and its salt', () => {
  const codes = [makeRoomCode('ana', '1'), makeRoomCode('ben', '1'), makeRoomCode('ana', '2')];
  expect(new Set(codes).size).toBe(3);
  expect(codes.map(parseRoomCode)).toEqual(codes);
});

test('a link’s key is read as it is typed, and a slip in it is noticed', () => {
  const key = makeLinkKey();
  expect(parseLinkKey(key.toLowerCase().replaceAll('-', ' '))).toEqual({ key });
  expect(parseLinkKey(key.slice(0, -1) + (key.endsWith('A') ? 'B' : 'A'))).toBe('mistyped');
  expect([parseLinkKey(key.slice(1)), parseRoomCode(key)]).toEqual([undefined, undefined]);
});

test('a released room’s code still leads to its topics', async () => {
  expect((await deriveKeys('NFKR-QGCZ-957E')).id).toBe('5b3d27576f510acd12d7022819e65274');
});

test('each link’s key leads to a room of its own', async () => {
  const [first, second] = await Promise.all([makeLinkKey(), makeLinkKey()].map(deriveKeys));
  expect([first.id.length, first.key.length]).toEqual([32, 32]);
  expect(first.id).not.toBe(second.id);
});
