import { Command, InvalidArgumentError, Option } from 'commander';
import type { Skipped } from '../content/lists/entries.ts';
import { ENCODINGS } from '../content/lists/read/encoding.ts';
import {
  readList,
  refuseWordless,
  type Choices,
  type Reading,
} from '../content/lists/read/read.ts';
import { SEPARATORS } from '../content/lists/read/separator.ts';
import { LIMITS } from '../engine/limits.ts';
import { readUpTo } from './input.ts';
import { BadInput, inEnglish, orRefuse } from './refusal.ts';

interface Flags extends Pick<Choices, 'encoding' | 'mend' | 'separator' | 'sheet' | 'section'> {
  readonly json?: boolean;
  readonly firstRow?: number;
  readonly wordColumn?: number;
  readonly hintColumn?: number;
}

const REMEDIES: Readonly<Record<string, string | undefined>> = {
  'lists.doubt.encoding': '--encoding',
  'lists.doubt.garbled': '--no-mend',
  'lists.doubt.separator': '--separator',
  'lists.doubt.sheets': '--sheet',
  'lists.doubt.heading': '--first-row',
  'lists.doubt.firstRow': '--first-row',
  'lists.doubt.columns': '--word-column, --hint-column',
  'lists.doubt.swapped': '--word-column',
};

/** People count rows and columns from 1, and the reader from 0. */
function position(text: string): number {
  if (/^[1-9]\d{0,5}$/.test(text)) return Number(text) - 1;
  throw new InvalidArgumentError('Give a whole number, counting from 1.');
}

async function readWithFlags(bytes: Uint8Array, flags: Flags): Promise<Reading> {
  const { firstRow: start, wordColumn: word, hintColumn: hint, section } = flags;
  const reading = orRefuse(await readList(bytes, { ...flags, start, word, hint }));
  for (const column of [word, hint]) {
    if (column === undefined || reading.columns.some(({ index }) => index === column)) continue;
    throw new BadInput(`This list has nothing in column ${column + 1}.`);
  }
  if (section !== undefined && section >= reading.sections.length)
    throw new BadInput(
      `This list has no section ${section + 1}: it has ${reading.sections.length}.`,
    );
  const refusal = refuseWordless(reading);
  return refusal ? orRefuse(refusal) : reading;
}

function reasonFor({ reason }: Skipped): string {
  return inEnglish({ code: `lists.skipped.${reason}` });
}

function asJson({ title, language, words, skipped }: Reading): string {
  const sections = new Map<string, string[]>();
  for (const { word, section } of words) {
    if (section && !sections.get(section)?.push(word)) sections.set(section, [word]);
  }
  return JSON.stringify({
    title,
    language,
    words: words.map(({ word, hint }) => ({ word, hint })),
    sections:
      sections.size > 1 ? [...sections].map(([name, words]) => ({ name, words })) : undefined,
    skipped: skipped.map((entry) => ({ text: entry.text, reason: reasonFor(entry) })),
  });
}

function forPeople({ title, language, words, skipped }: Reading): string {
  const width = words.reduce((most, { word }) => Math.min(24, Math.max(most, word.length)), 0);
  const count = `${words.length} ${words.length === 1 ? 'word' : 'words'}`;
  return [
    `${title ? `${title}: ` : ''}${count}${language ? ` (${language})` : ''}`,
    ...words.flatMap(({ word, hint, section }, index) => [
      ...(section && section !== (words[index - 1]?.section ?? title) ? [section] : []),
      `  ${word.padEnd(width)}  ${hint}`.trimEnd(),
    ]),
    ...(skipped.length > 0 ? [`${skipped.length} skipped`] : []),
    ...skipped.map((entry) => `  ${entry.text.padEnd(width)}  ${reasonFor(entry)}`),
  ].join('\n');
}

export const wordsCommand = new Command('words')
  .description('read a word list as the app would')
  .argument(
    '<file>',
    'KVTML, CSV, TSV, xlsx, ods, docx, JSON, an Anki or Quizlet export, plain text, or - for standard input',
  )
  .option('--json', 'print {"words": [{"word", "hint"}], "skipped": [{"text", "reason"}]}')
  .addOption(new Option('--encoding <name>', 'the text’s encoding').choices(ENCODINGS))
  .option('--no-mend', 'keep letters that look garbled, such as cafÃ©, as they are')
  .addOption(
    new Option('--separator <name>', 'what parts a word from its hint').choices(SEPARATORS),
  )
  .option('--sheet <n>', 'the sheet of a workbook, not counting empty or hidden ones', position)
  .option('--section <n>', 'the one section to read, such as a week', position)
  .option('--first-row <n>', 'the first row of words, not counting empty rows', position)
  .option('--word-column <n>', 'the column of words', position)
  .option('--hint-column <n>', 'the column of hints', position)
  .action(async (file: string, flags: Flags) => {
    const reading = await readWithFlags(await readUpTo(file, LIMITS.wordListBytes), flags);
    for (const doubt of reading.doubts) {
      const remedy = REMEDIES[doubt.code];
      process.stderr.write(
        `parlour: warning: ${inEnglish(doubt)}${remedy ? ` (${remedy})` : ''}\n`,
      );
    }
    process.stdout.write(`${flags.json ? asJson(reading) : forPeople(reading)}\n`);
  });
