import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { unwrap } from '../../../engine/result.ts';
import { cellsOf } from '../../letters/cells.ts';
import { workbookOf } from '../fixtures/workbook.ts';
import { lists as en } from '../../../platform/messages/en.json';
import { readList } from './read.ts';

async function expectSound(input) {
  const reading = await readList(input);
  if (!reading.ok)
    return void expect(Object.keys(en)).toContain(reading.problem.code.replace('lists.', ''));
  const words = reading.value.words.map(({ word }) => word);
  expect(new Set(words).size).toBe(words.length);
  for (const word of words) {
    expect(cellsOf(word).some((cell) => cell.isLetter)).toBe(true);
    expect(word).not.toMatch(/^\s|\s$|\p{Cc}/u);
  }
}

test('any bytes give playable words or a known refusal', async () => {
  await fc.assert(fc.asyncProperty(fc.uint8Array({ maxLength: 200 }), expectSound), {
    numRuns: 300,
  });
});

test('so does any jumble of the formats’ own syntax', async () => {
  const pieces = [
    ...',;\t\n\r":-•é猫ʼ(',
    ' - ',
    '1. ',
    'word',
    'hint',
    'cat',
    '#separator:',
    '#guid column:1\n',
    '<kvtml>',
    '</kvtml>',
    '<e><o>',
    '</o></e>',
    '<!--',
    '<![CDATA[',
    '&#x110000;',
    '&amp;',
    'sep=;\n',
  ];
  const jumble = fc.string({ unit: fc.constantFrom(...pieces), maxLength: 40, size: 'max' });
  await fc.assert(fc.asyncProperty(jumble, expectSound), { numRuns: 1000 });
});

test('so does a good file that is damaged or cut off', async () => {
  const files = ['garden.kvtml', 'kvtml-1.txt', 'anki.txt'].map((name) =>
    readFileSync(new URL(`../fixtures/${name}`, import.meta.url)),
  );
  const workbook = workbookOf(['<row r="1"><c r="A1" t="s"><v>0</v></c></row>'], ['<t>cat</t>']);
  const damage = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...files, workbook),
      damage,
      fc.nat(3000),
      async (file, changes, end) => {
        const bytes = Uint8Array.from(file);
        for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
        await expectSound(bytes.subarray(0, end));
      },
    ),
    { numRuns: 600 },
  );
});

test('the way a list is saved does not change it', async () => {
  const word = fc.stringMatching(/^q[a-zéß]{2,8}$/);
  const hint = fc.array(word, { minLength: 1, maxLength: 3 }).map((parts) => parts.join(' '));
  const saving = fc.record({
    words: fc.uniqueArray(fc.record({ word, hint }), {
      minLength: 3,
      selector: (entry) => entry.word,
    }),
    delimiter: fc.constantFrom(',', ';', '\t', ', '),
    quote: fc.constantFrom('', '"'),
    end: fc.constantFrom('\n', '\r\n', '\r', ' \n', '\n\n'),
    title: fc.constantFrom([], ['Week 3 spellings', '']),
    headings: fc.constantFrom([], [{ word: 'Word', hint: 'Hint' }]),
    mark: fc.constantFrom('', '\ufeff'),
    encoding: fc.constantFrom('utf8', 'utf16le'),
  });
  await fc.assert(
    fc.asyncProperty(
      saving,
      async ({ words, delimiter, quote, end, title, headings, mark, encoding }) => {
        const rows = [...headings, ...words].map((entry) =>
          [entry.word, entry.hint].map((cell) => quote + cell + quote).join(delimiter),
        );
        const file = Buffer.from(mark + [...title, ...rows].join(end), encoding);
        expect(unwrap(await readList(file))).toMatchObject({ words, skipped: [] });
      },
    ),
    { numRuns: 500 },
  );
});
