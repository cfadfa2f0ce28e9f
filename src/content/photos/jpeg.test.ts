import { readFileSync } from 'node:fs';
import { strToU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { isPlainCard } from './jpeg.ts';

const files = unzipSync(readFileSync('e2e/fixtures/format-2/full/our-family.parlour.zip'));
const [, card] = Object.entries(files).find(([name]) => name.endsWith('.jpg'));
const segment = (marker, text) => [0xff, marker, 0, text.length + 2, ...strToU8(text)];
const withAt = (at, bytes) => Uint8Array.from([...card].toSpliced(at, 0, ...bytes));
const frameAt = card.findIndex((byte, at) => byte === 0xff && card[at + 1] === 0xc0);

test('a card that a browser encoded is plain', () => {
  expect(isPlainCard(card)).toBe(true);
});

test.each([
  ['a place', withAt(2, segment(0xe1, 'Exif GPS'))],
  ['a comment', withAt(2, segment(0xfe, 'At home'))],
  ['a place after its pixels', withAt(-2, segment(0xe1, 'Exif GPS'))],
  ['more after its end', withAt(card.length, [1, 2, 0xff, 0xd9])],
  ['no end', card.subarray(0, -2)],
  ['too many pixels', card.with(frameAt + 5, 0x7f)],
  ['no JPEG in it', strToU8('<svg/>')],
])('one with %s is not', (_, bytes) => {
  expect(isPlainCard(bytes)).toBe(false);
});
