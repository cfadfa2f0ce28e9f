import { expect, test } from 'vitest';
import { deriveKeys, makeRoomCode, parseRoomCode } from './code.ts';
import { scryptSync } from 'node:crypto';
import { makeIdentity, openSealed, seal, sealTo } from './seal.ts';

test('a code is read however it is typed or pasted', () => {
  for (const typed of [
    '7k2m-q9xd-4h01',
    ' 7K2M Q9XD 4HOl\n',
    '7K2M–Q9XD–4H0I',
    '７Ｋ２ＭQ9XD4H01',
    'Join us: http://games.test/class/#/join/7K2M-Q9XD-4H01.',
  ]) {
    expect(parseRoomCode(typed)).toBe('7K2M-Q9XD-4H01');
  }
  for (const wrong of ['', '7K2M-Q9XD-4H0', '7K2M-Q9XD-4H011', '7K2M-Q9XD-4H0U']) {
    expect(parseRoomCode(wrong)).toBeUndefined();
  }
  const made = makeRoomCode(makeIdentity().id, 'salt');
  expect(parseRoomCode(made)).toBe(made);
});

test('a room’s id and key are the scrypt of its code, for ever', async () => {
  const { id, key } = await deriveKeys('7K2M-Q9XD-4H01');
  const options = { N: 32768, r: 8, p: 1, maxmem: 2 ** 26 };
  const expected = scryptSync('7K2M-Q9XD-4H01', 'parlour/1/room', 48, options);
  expect(id + Buffer.from(key).toString('hex')).toBe(expected.toString('hex'));
});

test('a message’s size does not tell a word’s length', () => {
  const size = (word) => seal(new Uint8Array(32), makeIdentity(), 'topic', { word }).length;
  expect(size('ox')).toBe(size('hippopotamus'));
});

test('what is sealed to one device opens on that one only, and only whole', () => {
  const [ana, ben] = [makeIdentity(), makeIdentity()];
  const sealed = sealTo(ana.id, Uint8Array.of(1, 2, 3));
  expect(openSealed(ana, sealed)).toEqual(Uint8Array.of(1, 2, 3));
  expect(openSealed(ben, sealed)).toBe('damaged');
  for (const length of [0, 20, sealed.length - 1]) {
    expect(openSealed(ana, sealed.subarray(0, length))).toBe('damaged');
  }
});
