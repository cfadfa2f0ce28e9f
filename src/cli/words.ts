import { Command, InvalidArgumentError, Option } from 'commander';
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

interface Flags extends Pick<Choices, 'encoding' | 'mend' | 'separator' | 'sheet'> {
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

function readWithFlags(bytes: Uint8Array, flags: Flags): Reading {
  const {
    encoding,
    mend,
    separator,
    sheet,
    firstRow: start,
    wordColumn: word,
    hintColumn: hint,
  } = flags;
  const reading = orRefuse(
    readList(bytes, { encoding, mend, separator, sheet, start, word, hint }),
  );
  for (const column of [word, hint]) {
    if (column === undefined || reading.columns.some(({ index }) => index === column)) continue;
    throw new BadInput(`This list has nothing in column ${column + 1}.`);
  }
  const refusal = refuseWordless(reading);
  return refusal ? orRefuse(refusal) : reading;
}

function report({ title, language, words, skipped }: Reading): Pick<
  Reading,
  'title' | 'language' | 'words'
> & {
  skipped: { text: string; reason: string }[];
} {
  const told = skipped.map(({ text, reason }) => ({
    text,
    reason: inEnglish({ code: `lists.skipped.${reason}` }),
  }));
  return { title, language, words, skipped: told };
}

function forPeople(reading: Reading): string {
  const { title, language, words, skipped } = report(reading);
  const width = words.reduce((most, { word }) => Math.min(24, Math.max(most, word.length)), 0);
  const count = `${words.length} ${words.length === 1 ? 'word' : 'words'}`;
  return [
    `${title ? `${title}: ` : ''}${count}${language ? ` (${language})` : ''}`,
    ...words.map(({ word, hint }) => `  ${word.padEnd(width)}  ${hint}`.trimEnd()),
    ...(skipped.length > 0 ? [`${skipped.length} skipped`] : []),
    ...skipped.map(({ text, reason }) => `  ${text.padEnd(width)}  ${reason}`),
  ].join('\n');
}

export function wordsCommand(): Command {
  return new Command('words')
    .description('read a word list as the app would')
    .argument(
      '<file>',
      'KVTML, CSV, TSV, xlsx, an Anki or Quizlet export, plain text, or - for standard input',
    )
    .option('--json', 'print {"words": [{"word", "hint"}], "skipped": [{"text", "reason"}]}')
    .addOption(new Option('--encoding <name>', 'the text’s encoding').choices(ENCODINGS))
    .option('--no-mend', 'keep letters that look garbled, such as cafÃ©, as they are')
    .addOption(
      new Option('--separator <name>', 'what parts a word from its hint').choices(SEPARATORS),
    )
    .option('--sheet <n>', 'the sheet of a workbook, not counting empty or hidden ones', position)
    .option('--first-row <n>', 'the first row of words, not counting empty rows', position)
    .option('--word-column <n>', 'the column of words', position)
    .option('--hint-column <n>', 'the column of hints', position)
    .action(async (file: string, flags: Flags) => {
      const reading = readWithFlags(await readUpTo(file, LIMITS.wordListBytes), flags);
      for (const doubt of reading.doubts) {
        const remedy = REMEDIES[doubt.code];
        process.stderr.write(
          `parlour: warning: ${inEnglish(doubt)}${remedy ? ` (${remedy})` : ''}\n`,
        );
      }
      process.stdout.write(
        `${flags.json ? JSON.stringify(report(reading)) : forPeople(reading)}\n`,
      );
    });
}
