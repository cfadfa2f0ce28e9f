import { decodeHTML } from 'entities/lib/decode.js';
import { parseCsv } from '../csv.ts';
import { pickColumns } from './columns.ts';
import type { Separator } from './separator.ts';
import { closeGaps, filled, type Row, type Table } from './table.ts';
import { readText } from './text.ts';

const SETTING =
  /^#(separator|html|tags|columns|notetype|deck|if matches|(?:guid|notetype|deck|tags) column):(.*)\n?/i;
const DELIMITERS = new Map(
  Object.entries({ tab: '\t', comma: ',', semicolon: ';', space: ' ', pipe: '|', colon: ':' }),
);

/** An older export has no settings at its top, but Anki's own marks, or tabs and HTML. */
const BARE_NOTE =
  /\[sound:|\{\{c\d+::|(&nbsp;|<(br|div|img)\b).{0,200}\t|\t.{0,200}(&nbsp;|<(br|div|img)\b|<\/[biu]>)/;

export function isAnki(text: string): boolean {
  return SETTING.test(text.trimStart().slice(0, 5000));
}

export function isBareAnki(text: string): boolean {
  return BARE_NOTE.test(text.trimStart().slice(0, 5000));
}

function withoutTags(html: string): string {
  return html
    .replace(/<(style|script)\b[^<]*<\/\1>/gi, '')
    .replace(/<\/?(br|div|p|li|tr|td|h\d|hr)\b[^<>]*>|&nbsp;/gi, ' ')
    .replace(/<[a-z/!][^<>]*>/gi, '');
}

function withoutAnkiMarks(field: string): string {
  return field
    .replace(/\[sound:[^[\]]*\]/gi, '')
    .replace(/\{\{c\d+::([^{}]*)\}\}/g, (_, cloze: string) => cloze.split('::')[0] ?? '');
}

/** Strips the markup and reads a table. Entities are decoded after splitting: one may be a quote. */
export function readBareAnki(text: string, separator?: Separator): Table {
  const table = readText(withoutAnkiMarks(withoutTags(text)), separator);
  return { ...table, rows: table.rows.map((row) => row.map((cell) => decodeHTML(cell))) };
}

/** The delimiter that gives the first note the most fields. */
function widestDelimiter(body: string): string {
  const width = (delimiter: string): number =>
    parseCsv(body.slice(0, 5000), delimiter)[0]?.length ?? 0;
  return [...'\t;,'].reduce((best, next) => (width(next) > width(best) ? next : best));
}

/** Reads Anki's text export. The columns that describe a note, and are not its fields, are dropped. */
export function readAnki(text: string): Table {
  const settings = new Map<string, string>();
  let body = text.trimStart();
  for (let line = SETTING.exec(body); line; line = SETTING.exec(body)) {
    settings.set((line[1] ?? '').toLowerCase(), line[2] ?? '');
    body = body.slice(line[0].length).replace(/^\s*\n/, '');
  }
  const named = settings.get('separator') ?? [...'\t|;,'].find((one) => body.includes(one)) ?? '\t';
  const told = DELIMITERS.get(named.toLowerCase().match(/[a-z]+/)?.[0] ?? '') ?? named[0] ?? '\t';
  // A spreadsheet that saves the file again changes the separator, but not the line that names it.
  const isSavedAgain =
    !body.includes(told) && [...settings.keys()].some((key) => key.endsWith(' column'));
  const delimiter = isSavedAgain ? widestDelimiter(body) : told;
  const dropped = ['guid', 'notetype', 'deck', 'tags'].map(
    (name) => parseInt(settings.get(`${name} column`) ?? '') - 1,
  );
  const fields = (row: Row): string[] => row.filter((_, column) => !dropped.includes(column));
  const isHtml = !/^\s*false/i.test(settings.get('html') ?? '');
  // A row with no fields is no note: it is a title that a spreadsheet has added.
  const notes = closeGaps(parseCsv(body, delimiter)).rows.filter(
    (row) => filled(fields(row)).length > 0,
  );
  const rows = notes.map((note) =>
    fields(note).map((field) => withoutAnkiMarks(isHtml ? decodeHTML(withoutTags(field)) : field)),
  );
  // Anki asks with a note's first field, whatever the fields are called.
  const { word, hint } = pickColumns(rows, []);
  return {
    rows,
    title: (settings.get('deck') ?? notes[0]?.[dropped[2] ?? -1])?.split('::').at(-1),
    names: fields(settings.get('columns')?.split(delimiter) ?? []),
    picks: { word, hint },
  };
}
