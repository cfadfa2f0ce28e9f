import { excerpt, fail, ok, type Result } from '../../../engine/result.ts';
import { closeGaps, MOST_COLUMNS, MOST_ROWS, tooMany, type Table } from './table.ts';
import { unzipTexts } from './unzip.ts';
import { walkXml } from './xml.ts';

const PARTS =
  /^xl\/(workbook\.xml|_rels\/workbook\.xml\.rels|sharedStrings\.xml|worksheets\/[^/]+\.xml)$/;
/** A string's text, plain or in styled runs, but not its phonetic guide. */
const STRING_TEXT = /\/(si|is)(\/r)?\/t$/;

const VALUE = /<(\w+:)?(v|is)[\s>]/g;

interface Sheet {
  readonly name: string;
  readonly xml: string;
}

function visibleSheets(parts: ReadonlyMap<string, string>): Sheet[] {
  const files = new Map<string, string>();
  walkXml(parts.get('xl/_rels/workbook.xml.rels') ?? '', {
    open: (_path, attribute) => void files.set(attribute('Id'), attribute('Target')),
  });
  const sheets: Sheet[] = [];
  walkXml(parts.get('xl/workbook.xml') ?? '', {
    open(path, attribute) {
      if (path !== 'workbook/sheets/sheet' || /hidden/i.test(attribute('state'))) return;
      const xml = parts.get(`xl/${files.get(attribute('r:id'))?.replace(/^\/?xl\//, '')}`);
      if (xml && xml.search(VALUE) >= 0) sheets.push({ name: attribute('name'), xml });
    },
  });
  return sheets;
}

function readStrings(xml: string | undefined): Result<string[]> {
  const strings: string[] = [];
  if (!xml) return ok(strings);
  const failure = walkXml(xml, {
    open: (path) => void (path === 'sst/si' && strings.push('')),
    close: (path, text) => void (STRING_TEXT.test(path) && (strings[strings.length - 1] += text)),
  });
  return failure ? fail('lists.problem.archive') : ok(strings);
}

/** `C7` is in column 2. */
function columnOf(reference: string): number {
  const letters = [...reference.replace(/\d+$/, '')];
  return letters.reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

function cellText(type: string, value: string, strings: readonly string[]): string {
  if (type === 'b') return value === '1' ? 'TRUE' : 'FALSE';
  if (type === 'e') return '';
  const text = type === 's' ? (strings[Number(value)] ?? '') : value;
  return text.replace(/_x([\dA-F]{4})_/g, (_, code: string) =>
    String.fromCharCode(parseInt(code, 16)),
  );
}

function readRows(xml: string, strings: readonly string[]): Result<string[][]> {
  const rows: string[][] = [];
  let row: string[] = [];
  let [number, count, column, type, value] = [0, 0, 0, '', ''];
  const failure = walkXml(xml, {
    open(path, attribute) {
      if (path === 'worksheet/sheetData/row') {
        if (Number(attribute('r')) > number + 1) rows.push([]);
        [number, row, column] = [Number(attribute('r')), [], -1];
      } else if (path === 'worksheet/sheetData/row/c') {
        column = attribute('r') ? columnOf(attribute('r')) : column + 1;
        [type, value] = [attribute('t'), ''];
      }
    },
    close(path, text) {
      if (path.endsWith('/c/v') || STRING_TEXT.test(path)) value += text;
      if (path.endsWith('/row/c') && value && column < MOST_COLUMNS) {
        row[column] = cellText(type, value, strings);
      }
      if (path !== 'worksheet/sheetData/row') return;
      rows.push(Array.from(row, (cell: string | undefined) => cell ?? ''));
      return row.length > 0 && ++count > MOST_ROWS ? tooMany() : undefined;
    },
  });
  if (!failure) return ok(rows);
  return count > MOST_ROWS ? failure : fail('lists.problem.archive');
}

/** The first sheet, unless it is a short note in front of a longer one. */
function likeliestSheet(sheets: readonly Sheet[]): number {
  const sizes = sheets.map(({ xml }) => xml.slice(0, 50_000).match(VALUE)?.length ?? 0);
  const first = sizes.findIndex((size) => size > 5);
  return first >= 0 ? first : sizes.indexOf(Math.max(...sizes));
}

export function readXlsx(
  bytes: Uint8Array,
  chosen?: number,
): Result<Table & { sheet: number; sheets: string[] }> {
  const parts = unzipTexts(bytes, PARTS);
  if (!parts.ok) return parts;
  if (parts.value.has('word/document.xml')) return fail('lists.problem.document', { kind: 'Word' });
  if (!parts.value.has('xl/workbook.xml')) return fail('lists.problem.archive');
  const sheets = visibleSheets(parts.value);
  const index = chosen ?? likeliestSheet(sheets);
  const sheet = sheets[index];
  if (!sheet) return fail(sheets.length > 0 ? 'lists.problem.noSheet' : 'lists.problem.empty');
  const strings = readStrings(parts.value.get('xl/sharedStrings.xml'));
  const rows = strings.ok ? readRows(sheet.xml, strings.value) : strings;
  if (!rows.ok) return rows;
  const doubts =
    sheets.length > 1
      ? [{ code: 'lists.doubt.sheets', values: { name: excerpt(sheet.name) } }]
      : [];
  return ok({
    ...closeGaps(rows.value),
    sheet: index,
    sheets: sheets.map(({ name }) => excerpt(name)),
    doubts,
  });
}
