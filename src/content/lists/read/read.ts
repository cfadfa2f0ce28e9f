import { LIMITS, MEGABYTE } from '../../../engine/limits.ts';
import {
  excerpt,
  fail,
  ok,
  type Failure,
  type Problem,
  type Result,
} from '../../../engine/result.ts';
import { isZip } from '../../archive.ts';
import { sift, tidy, type Entries } from '../entries.ts';
import { LONGEST_TITLE } from '../list.ts';
import { isSubheading, lineOf, readAbove, skipHeading } from './above.ts';
import { isAnki, readAnki } from './anki.ts';
import { listColumns, pickColumns, type Column, type Picks } from './columns.ts';
import { decode } from './encoding.ts';
import { doubtLostLetters, findGarbling, type Garbling } from './garbled.ts';
import { languageNamed } from './headings.ts';
import { isXml, readKvtml } from './kvtml.ts';
import type { Separator } from './separator.ts';
import { isBinary, refuseByKind } from './signatures.ts';
import { MOST_TOP_ROWS, tooMany, type Table } from './table.ts';
import { readText } from './text.ts';
import { findTop } from './top.ts';
import { readXlsx } from './xlsx.ts';

/** Whatever is left out is worked out from the content. Rows and columns count from 0. */
export interface Choices {
  readonly encoding?: string;
  /** `false` keeps letters that look garbled, such as cafÃ©, as they are. */
  readonly mend?: boolean;
  readonly separator?: Separator;
  /** Counts only a workbook's visible sheets that have something on them. */
  readonly sheet?: number;
  /** The first row of words, not counting empty rows. */
  readonly start?: number;
  readonly word?: number;
  readonly hint?: number | null;
}

export interface Reading extends Entries {
  readonly title?: string;
  readonly language?: string;
  /** Each guess that could fairly have gone another way. */
  readonly doubts: readonly Problem[];
  /** How it was read. A choice that this format does not have is left out. */
  readonly choices: Choices;
  readonly columns: readonly Column[];
  readonly sheets: readonly string[];
  /** The rows at which the words could start. */
  readonly topRows: readonly string[];
}

/** Text copied from a chat or a README comes between these. */
const CODE_FENCE = /^```\w* *$/gm;

type Source = Table &
  Pick<Choices, 'encoding' | 'mend' | 'separator' | 'sheet'> & {
    readonly sheets?: readonly string[];
  };

/** Lets a caller refuse a file by its size, before reading it. */
export function refuseBySize(bytes: number): Failure | undefined {
  if (bytes <= LIMITS.wordListBytes) return undefined;
  return fail('lists.problem.tooLarge', { megabytes: LIMITS.wordListBytes / MEGABYTE });
}

function parseText(raw: string, { separator }: Choices): Result<Source> {
  const text = raw
    .replaceAll('\ufeff', '')
    .replace(/\r\n?|[\v\f\u2028\u2029]/g, '\n')
    .replace(CODE_FENCE, '');
  if (isXml(text)) return readKvtml(text.trim());
  if (/^\s*(\{\s*"[^"]*"\s*:|\[\s*["{[])/.test(text))
    return fail('lists.problem.document', { kind: 'JSON' });
  return ok(isAnki(text) ? readAnki(text) : readText(text, separator));
}

function noteGarbling(table: Source, { doubt }: Garbling, { mend = true }: Choices): Source {
  return { ...table, mend, doubts: mend ? [doubt, ...table.doubts] : table.doubts };
}

/** Text is mended before it is split, since a dash or a byte-order mark may be garbled too. */
function tableOfText(text: string, choices: Choices): Result<Source> {
  if (isBinary(text)) return fail('lists.problem.binary');
  const garbling = findGarbling(text);
  const table = parseText(garbling && choices.mend !== false ? garbling.mend(text) : text, choices);
  return table.ok && garbling ? ok(noteGarbling(table.value, garbling, choices)) : table;
}

function tableOfWorkbook(bytes: Uint8Array, choices: Choices): Result<Source> {
  const table = readXlsx(bytes, choices.sheet);
  if (!table.ok) return table;
  const { rows } = table.value;
  const garbling = findGarbling(rows.map((row) => row.join('\t')).join('\n'));
  if (!garbling) return table;
  const mended = choices.mend === false ? rows : rows.map((row) => row.map(garbling.mend));
  return ok(noteGarbling({ ...table.value, rows: mended }, garbling, choices));
}

function tableOfBytes(bytes: Uint8Array, choices: Choices): Result<Source> {
  const refusal = refuseByKind(bytes);
  if (refusal) return refusal;
  if (isZip(bytes)) return tableOfWorkbook(bytes, choices);
  const { text, encoding, guessed } = decode(bytes, choices.encoding);
  const table = tableOfText(text, choices);
  if (!table.ok) return table;
  const doubts = guessed ? [{ code: 'lists.doubt.encoding', values: { encoding } }] : [];
  return ok({ ...table.value, encoding, doubts: [...doubts, ...table.value.doubts] });
}

function readTable(table: Source, choices: Choices): Result<Reading> {
  const top = choices.start === undefined ? findTop(table) : { start: choices.start };
  const body = table.rows.slice(top.start);
  if (body.length > LIMITS.wordListEntries) return tooMany();
  const isTyped = table.separator === 'line' || table.separator === 'dash';
  const subheadings = new Set(isTyped ? body.filter(isSubheading) : []);
  const rows = body.filter((row) => !subheadings.has(row));
  const above = readAbove(table.rows.slice(0, top.start));
  const names = table.names ?? above.names ?? [];
  const columns = listColumns(rows, names);
  // KVTML and Anki put the word first and its hint second, whatever they look like.
  const picks: Picks = table.gaps ? pickColumns(rows, names, columns) : { word: 0, hint: 1 };
  const { word = picks.word, hint = picks.hint === word ? picks.word : picks.hint } = choices;
  const entries = sift(
    rows.map((row) => ({ word: row[word] ?? '', hint: hint === null ? '' : (row[hint] ?? '') })),
  );
  const isChosen = choices.word !== undefined || choices.hint !== undefined;
  return ok({
    words: entries.words,
    skipped: [...above.skipped, ...Array.from(subheadings, skipHeading), ...entries.skipped],
    title: tidy((table.title ?? above.title ?? '').trim().slice(0, LONGEST_TITLE)) || undefined,
    language: table.languages?.[word] ?? (names[word] ? languageNamed(names[word]) : undefined),
    doubts: [
      ...table.doubts,
      top.doubt,
      isChosen ? undefined : picks.doubt,
      table.mend === false ? undefined : doubtLostLetters(entries.words),
    ].filter((doubt) => doubt !== undefined),
    choices: {
      encoding: table.encoding,
      mend: table.mend,
      separator: table.separator,
      sheet: table.sheet,
      start: top.start,
      word,
      hint,
    },
    columns: columns.map(({ index, name }) => ({ index, name: excerpt(name) })),
    sheets: table.sheets ?? [],
    topRows: table.gaps
      ? table.rows.slice(0, MOST_TOP_ROWS + 1).map((row) => excerpt(lineOf(row)))
      : [],
  });
}

/**
 * Reads a file's bytes, or typed text, in any format. A reading may have no words, since other
 * choices may find some: `refuseWordless` says why it has none.
 */
export function readList(input: Uint8Array | string, choices: Choices = {}): Result<Reading> {
  const refusal = refuseBySize(input.length);
  if (refusal) return refusal;
  const table =
    typeof input === 'string' ? tableOfText(input, choices) : tableOfBytes(input, choices);
  if (!table.ok) return table;
  return table.value.rows.length > 0
    ? readTable(table.value, choices)
    : fail('lists.problem.empty');
}

export function refuseWordless({ words, columns }: Reading): Failure | undefined {
  if (words.length > 0) return undefined;
  return fail(columns.length === 0 ? 'lists.problem.onlyHeadings' : 'lists.problem.noWords');
}
