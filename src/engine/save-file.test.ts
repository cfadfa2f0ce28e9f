import { expect, test } from 'vitest';
import { LIMITS } from './limits.ts';
import { excerpt, ok, unwrap } from './result.ts';
import { makeSaveFile, parseSaveFile } from './save-file.ts';

const save = { format: 1, game: 'hangman', setup: { word: 'café' }, moves: ['guess é'] };
const text = JSON.stringify(save);
const parse = (content) => parseSaveFile(Buffer.from(content));
const changed = (changes) => JSON.stringify({ ...save, ...changes });

test('a save comes back from its file, with meta keys that a later version added', () => {
  const whole = { ...save, meta: { id: 'x', millis: 5, helped: true, later: [1] } };
  expect(parse(unwrap(makeSaveFile(whole)))).toEqual(ok(whole));
});

test.each([
  ['UTF-8 with a mark', `\uFEFF${text}\r\n`],
  ['UTF-16 LE', Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['UTF-16 BE', Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
  ['UTF-16 LE with no mark', Buffer.from(text, 'utf16le')],
  ['UTF-16 BE with no mark', Buffer.from(text, 'utf16le').swap16()],
])('a file in %s is read', (_, content) => {
  expect(parse(content)).toEqual(ok(save));
});

test.each([
  ['saveEmpty', ' \n'],
  ['saveNotJson', 'Dear Gran,'],
  ['saveNotJsonAt', text.slice(0, -2)],
  ['saveEncoding', Buffer.from(text, 'latin1')],
  ['saveTooNew', changed({ format: 2, moves: 'anything' })],
  ['notObject', 'null'],
  ['notObject', `[${text}]`],
  ['missingKey', changed({ setup: undefined })],
  ['wrongValue', changed({ moves: ['a', 3] })],
  ['wrongValue', changed({ meta: { millis: -1 } })],
  ['tooDeep', text.replace('"café"', '['.repeat(50_000) + ']'.repeat(50_000))],
])('a bad file is refused as %s', (reason, content) => {
  const { problem } = parse(content);
  expect((problem.cause ?? problem).code).toBe(`engine.problem.${reason}`);
});

test('a refusal names the key at fault and what stood there', () => {
  expect(parse(changed({ moves: ['a', 3] })).problem.cause.values).toEqual({
    key: 'moves.1',
    found: '3',
  });
});

test('a no-break space in a move is a space', () => {
  expect(parse(changed({ moves: ['guess\u00a0é'] }))).toEqual(ok(save));
});

test('a quotation is one line, and marks what cannot be seen', () => {
  expect(excerpt('pick\r\n0\0\u200b')).toBe('pick 0\ufffd\ufffd');
});

test('a slip in the JSON is named by its line', () => {
  expect(parse('{\n"format": 1,\n}').problem.values).toEqual({ line: 3 });
});

test('the limits are the same for reading and for writing', () => {
  const lasting = (count) => ({ ...save, moves: Array(count).fill('up') });
  const room = LIMITS.saveBytes - Buffer.byteLength(`${changed({ setup: '' })}\n`);
  const weighing = (extra) => ({ ...save, setup: 'a'.repeat(room + extra) });
  for (const [fits, over, reason] of [
    [lasting(LIMITS.saveMoves), lasting(LIMITS.saveMoves + 1), 'saveTooLong'],
    [weighing(0), weighing(1), 'saveTooLarge'],
  ]) {
    expect(parse(unwrap(makeSaveFile(fits))).ok).toBe(true);
    expect(makeSaveFile(over).problem.code).toBe(`engine.problem.${reason}`);
    expect(parse(`${JSON.stringify(over)}\n`).problem.code).toBe(`engine.problem.${reason}`);
  }
});
