import fc from 'fast-check';
import { strToU8, Zip, ZipDeflate, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { LIMITS, MEGABYTE } from '../../engine/limits.ts';
import { unwrap } from '../../engine/result.ts';
import { isSetFile, makeSetFile, parseSetFile } from './file.ts';
import { fromReleasedFile } from './released.ts';
import { makeWav } from './voice.ts';

const items = [
  { id: 'a1', word: 'Бабуся', picture: 'photo:1:a1', voice: 'voice:v1', place: 0, editedAt: 4 },
  { id: 'b2', picture: 'photo:2:b2', talk: 'The farm', place: 1, editedAt: 5 },
  { id: 'c3', word: 'cow', picture: 'emoji:1f404', section: 'Week 1', place: 2, editedAt: 5 },
];
const set = { id: 'family', title: '<b>Us</b>', language: 'uk', editedAt: 5, items };
// The second holds the signature that starts a zip's entry, as any JPEG may.
const media = new Map([
  ['a1', Uint8Array.of(1, 2, 3)],
  ['b2', strToU8('xPK\x03\x04'.repeat(2000))],
  ['v1', makeWav(Float32Array.of(0.5, -0.5))],
]);
const copy = fromReleasedFile({ format: 2, ...set });
const whole = unwrap(makeSetFile({ set: copy, media }));

const parse = (bytes) => parseSetFile(new File([bytes], 'us.zip'));
const refusal = async (bytes) => (await parse(bytes)).problem?.code.replace('sets.problem.', '');
const json = (value) => strToU8(JSON.stringify(value));

function withIndex(changes, files = {}) {
  const [jpeg, wav] = [media.get('a1'), media.get('v1')];
  const index = json({ format: 2, ...set, ...changes });
  return zipSync({ 'set.json': index, 'a1.jpg': jpeg, 'b2.jpg': jpeg, 'v1.wav': wav, ...files });
}

test('a set survives its file, which is known under any name', async () => {
  expect(await parse(whole)).toEqual({ ok: true, value: { set: copy, media } });
  expect(await isSetFile(new File([whole], 'download'))).toBe(true);
  expect(await isSetFile(new File([zipSync({ 'xl/a.xml': json(1) })], 'a.xlsx'))).toBe(false);
});

test('a deck file of the first release opens, with its captions as words', async () => {
  const deck = { id: 'k3', title: 'Us', photos: [{ id: 'a1', caption: ' Gran' }], changedAt: 7 };
  const file = zipSync({ 'deck.json': json({ format: 1, ...deck }), 'a1.jpg': media.get('a1') });
  expect(unwrap(await parse(file)).set).toMatchObject({
    id: 'k3',
    title: 'Us',
    items: [{ id: 'a1', word: 'Gran', picture: 'photo:1:a1', times: { '*': 7 } }],
  });
});

test('a photo or voice whose bytes are lost is left out, so the file still opens', async () => {
  const { value } = await parse(unwrap(makeSetFile({ set: copy, media: new Map() })));
  expect(value.set.items[0]).toEqual({
    id: 'a1',
    word: 'Бабуся',
    place: 0,
    times: { '*': 4, picture: 0, voice: 0 },
  });
});

test('no file is written that would be refused for its size', () => {
  const large = new Map([['a1', new Uint8Array(LIMITS.deckBytes)]]);
  expect(makeSetFile({ set: copy, media: large }).problem.code).toBe('sets.problem.large');
});

test.each([
  [undefined, withIndex({})],
  ['newer', withIndex({ format: 4 })],
  ['notSet', withIndex({ format: undefined })],
  ['notSet', withIndex({ id: '../up' })],
  ['notSet', withIndex({ language: 'not a tag' })],
  ['notSet', withIndex({ items: [{ ...items[1], picture: 'photo:1:absent' }] })],
  ['notSet', withIndex({ items: [{ ...items[1], picture: 'voice:v1' }] })],
  ['notSet', withIndex({ items: [items[0], items[0]] })],
  ['notSet', withIndex({}, { 'v1.wav': strToU8('OggS'.repeat(50)) })],
  ['notSet', zipSync({ 'set.json': strToU8('{') })],
  ['notSet', zipSync({ 'holiday.jpg': media.get('a1') })],
  ['notSet', whole.subarray(0, 5000)],
])('file %# is refused as %s', async (code, bytes) => {
  expect(await refusal(bytes)).toBe(code);
});

test('an archive that swells is stopped, though it claims no size', async () => {
  const chunks = [];
  const zip = new Zip((_, chunk) => chunks.push(chunk));
  const entry = new ZipDeflate('a1.jpg', { level: 1 });
  zip.add(entry);
  const zeros = new Uint8Array(MEGABYTE);
  for (let size = 0; size <= LIMITS.deckBytes; size += MEGABYTE) entry.push(zeros);
  entry.push(zeros, true);
  zip.end();
  expect(await refusal(new Blob(chunks))).toBe('swells');
});

test('a damaged file gives a set with all its media, or a refusal', async () => {
  const damage = fc.array(fc.tuple(fc.nat(400), fc.nat(255)), { minLength: 1, maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(damage, async (changes) => {
      const bytes = whole.slice();
      for (const [at, byte] of changes) bytes[at] = byte;
      const result = await parse(bytes);
      if (!result.ok) return void expect(result.problem.code).toMatch(/^sets\.problem\./);
      const refs = JSON.stringify(result.value.set.items).match(/"(photo|voice):/g) ?? [];
      expect(result.value.media.size).toBe(refs.length);
    }),
  );
});
