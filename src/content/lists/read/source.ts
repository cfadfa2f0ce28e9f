import { excerpt, fail, ok } from '../../../engine/result.ts';
import type { Failure, Problem, Result } from '../../../engine/result.ts';
import { isZip } from '../../archive.ts';
import { isAnki, isBareAnki, readAnki, readBareAnki } from './anki.ts';
import { declaresEncoding, decodeAs, detectEncoding } from './encoding.ts';
import { findGarbling } from './garbled.ts';
import { isJson, readJson } from './json.ts';
import { isXml, readKvtml } from './kvtml.ts';
import type { Separator } from './separator.ts';
import { closeGaps, filled, MOST_ROWS, tooMany, type Sheet, type Table } from './table.ts';
import { readText } from './text.ts';

/** How a file becomes a table. Whatever is left out is worked out from the content. */
export interface FormatChoices {
  readonly encoding?: string;
  /** `false` keeps letters that look garbled, such as cafÃ©, as they are. */
  readonly mend?: boolean;
  readonly separator?: Separator;
  /** Counts only a workbook's visible sheets that have something on them, from 0. */
  readonly sheet?: number;
}

/** A table, and the choices by which it was read. */
export type Source = Table & FormatChoices & { readonly sheets?: readonly string[] };

/** Text copied from a chat or a README comes between these. */
const CODE_FENCE = /^```\w* *$/gm;
const EMPTY_ROWS = /\n[,; \t]*\n[,;\s]*\n/g;
/** An entry may take a few lines, but text with more than this cannot be within the limit. */
const MOST_LINES = 5 * MOST_ROWS;
/** A sheet with no more cells than this may be a note in front of the list. */
const NOTE_CELLS = 5;

const PICTURE =
  /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|.{4}ftyp(hei|mif|avi)|BM.{4}\0{4}|II\*\0|MM\0\*)/s;

/** Names a file that is known by its first bytes to be something else. */
function refuseByKind(bytes: Uint8Array): Failure | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 16));
  if (start.startsWith('%PDF-')) return fail('lists.problem.document', { kind: 'PDF' });
  if (start.startsWith('{\\rtf')) return fail('lists.problem.document', { kind: 'RTF' });
  if (start.startsWith('\xd0\xcf\x11\xe0')) return fail('lists.problem.oldOffice');
  return PICTURE.test(start) ? fail('lists.problem.picture') : undefined;
}

/** Text has a stray control character at most; other data is a tenth of them. */
function isBinary(text: string): boolean {
  const sample = text.slice(0, 4096).replace(/\0+$/, '\0');
  const controls = sample.match(/(?![\s\x7f-\x9f])\p{Cc}/gu)?.length ?? 0;
  return controls > 2 && controls > sample.length / 20;
}

function amended(
  source: Result<Source>,
  choices: FormatChoices,
  doubt?: Problem | false,
): Result<Source> {
  if (!source.ok) return source;
  const { doubts = [] } = source.value;
  return ok({ ...source.value, ...choices, doubts: doubt ? [doubt, ...doubts] : doubts });
}

function parseText(raw: string, separator?: Separator): Result<Source> {
  const text = raw
    .replaceAll('\ufeff', '')
    .replace(/\r\n?|[\v\f\u2028\u2029]/g, '\n')
    .replace(CODE_FENCE, '');
  if (isXml(text)) return readKvtml(text.trim());
  if (isJson(text)) return readJson(text);
  const lines = text.replace(EMPTY_ROWS, '\n\n');
  if (lines.split('\n', MOST_LINES + 1).length > MOST_LINES) return tooMany();
  if (isAnki(lines)) return ok(readAnki(lines));
  return ok((isBareAnki(lines) ? readBareAnki : readText)(lines, separator));
}

/** Text is mended before it is split, since a dash or a byte-order mark may be garbled too. */
function sourceOfText(text: string, { mend = true, separator }: FormatChoices): Result<Source> {
  if (isBinary(text)) return fail('lists.problem.binary');
  const garbling = findGarbling(text);
  const source = parseText(garbling && mend ? garbling.mend(text) : text, separator);
  return garbling ? amended(source, { mend }, mend && garbling.doubt) : source;
}

function sourceOfSheets(all: readonly Sheet[], choices: FormatChoices): Result<Source> {
  const { mend = true } = choices;
  const sheets = all
    .map(({ name, rows }) => ({ name: excerpt(name), ...closeGaps(rows) }))
    .filter(({ rows }) => rows.length > 0);
  const sizes = sheets.map(({ rows }) =>
    Math.min(NOTE_CELLS + 1, filled(rows.slice(0, NOTE_CELLS + 1).flat()).length),
  );
  const index = choices.sheet ?? sizes.indexOf(Math.max(...sizes));
  const sheet = sheets[index];
  if (!sheet) return fail(sheets.length > 0 ? 'lists.problem.noSheet' : 'lists.problem.empty');
  const garbling = findGarbling(sheet.rows.map((row) => row.join('\t')).join('\n'));
  const source = ok({
    rows: garbling && mend ? sheet.rows.map((row) => row.map(garbling.mend)) : sheet.rows,
    gaps: sheet.gaps,
    sheet: index,
    sheets: sheets.map(({ name }) => name),
    doubts: sheets.length > 1 ? [{ code: 'lists.doubt.sheets', values: { name: sheet.name } }] : [],
  });
  return garbling ? amended(source, { mend }, mend && garbling.doubt) : source;
}

/** The libraries are fetched when they are first needed, and a failed `import()` is a TypeError. */
function unloaded(error: unknown): Failure {
  if (error instanceof TypeError) return fail('lists.problem.needsConnection');
  throw error;
}

/** Knows the format by the content, never by the file's name. */
export async function readSource(
  input: Uint8Array | string,
  choices: FormatChoices,
): Promise<Result<Source>> {
  if (typeof input === 'string') return sourceOfText(input, choices);
  const refusal = refuseByKind(input);
  if (refusal) return refusal;
  if (isZip(input)) {
    const read = await import('./office.ts')
      .then(({ readOffice }) => readOffice(input))
      .catch(unloaded);
    if (!read.ok) return read;
    return typeof read.value === 'string'
      ? sourceOfText(read.value, choices)
      : sourceOfSheets(read.value, choices);
  }
  const encoding = choices.encoding ?? (await detectEncoding(input).catch(unloaded));
  if (typeof encoding === 'object') return encoding;
  if (!encoding) return fail('lists.problem.binary');
  const text = decodeAs(encoding, input);
  const isGuess = !choices.encoding && !encoding.startsWith('utf') && !declaresEncoding(input);
  return amended(
    sourceOfText(text, choices),
    { encoding },
    isGuess && { code: 'lists.doubt.encoding', values: { encoding } },
  );
}
