import { strFromU8, strToU8, zipSync } from 'fflate';
import { LIMITS, MEGABYTE } from '../../../engine/limits.ts';
import { fail, ok, type Result } from '../../../engine/result.ts';
import { namesInZip, unzipWithin } from '../../archive.ts';
import { MOST_COLUMNS, MOST_ROWS, tooMany, type Sheet } from './table.ts';
import { numbersAsShown } from './xlsx-numbers.ts';
import { walkXml } from './xml.ts';

/** An archive's XML files by name. */
type Parts = Map<string, string>;

/** A sheet's XML is about three times the size of the same words as text. */
const MOST_UNPACKED = 3 * LIMITS.wordListBytes;
const XML_PART = /\.(xml|rels)$/;

/** A library is handed only what was unpacked within the limit. */
function repack(parts: Parts): Uint8Array<ArrayBuffer> {
  const files = [...parts].map(([name, xml]) => [name, strToU8(xml)] as const);
  return zipSync(Object.fromEntries(files), { level: 0 });
}

async function readXlsx(parts: Parts): Promise<Result<Sheet[]>> {
  const { default: readSheets } = await import('read-excel-file/universal');
  const hidden = new Set<string>();
  walkXml(parts.get('xl/workbook.xml') ?? '', {
    open: (_, attribute) =>
      void (/hidden/i.test(attribute('state')) && hidden.add(attribute('name'))),
  });
  const file = repack(await numbersAsShown(parts));
  const sheets = await readSheets(file.buffer, { trim: false }).catch(() => undefined);
  if (!sheets) return fail('lists.problem.archive');
  const textOf = (cell: unknown): string =>
    typeof cell === 'boolean'
      ? String(cell).toUpperCase()
      : cell instanceof Date
        ? cell.toISOString().slice(0, 10)
        : String((cell as string | number | null) ?? '');
  return ok(
    sheets
      .filter(({ sheet }) => !hidden.has(sheet))
      .map(({ sheet, data }) => ({ name: sheet, rows: data.map((row) => row.map(textOf)) })),
  );
}

/** OpenDocument keeps each cell's text as it is shown. */
function readOds(content: string): Result<Sheet[]> {
  const sheets: (Sheet & { rows: string[][]; style: string })[] = [];
  const hiddenStyles = new Set<string>();
  let row: string[] = [];
  let text = '';
  let style = '';
  let rowRepeats = 1;
  let cellRepeats = 1;
  const flat = content
    .replace(/<text:(s|tab|line-break)\b[^<>]*\/>/g, ' ')
    .replace(/<\/?text:(span|a)\b[^<>]*>/g, '');
  const failure = walkXml(flat, {
    open(path, attribute) {
      if (path.endsWith('/style')) style = attribute('style:name');
      if (attribute('table:display') === 'false') hiddenStyles.add(style);
      if (path.endsWith('/spreadsheet/table'))
        sheets.push({
          name: attribute('table:name'),
          style: attribute('table:style-name'),
          rows: [],
        });
      if (path.endsWith('/table-row'))
        [row, rowRepeats] = [[], Number(attribute('table:number-rows-repeated')) || 1];
      if (path.endsWith('table-cell'))
        [text, cellRepeats] = ['', Number(attribute('table:number-columns-repeated')) || 1];
    },
    close(path, inner) {
      const rows = sheets.at(-1)?.rows ?? [];
      if (path.endsWith('table-cell/p')) text += `${inner} `;
      if (path.endsWith('table-cell'))
        while (cellRepeats-- > 0 && row.length < MOST_COLUMNS) row.push(text);
      // A row is repeated to the foot of the sheet when it is empty, and one repeat shows the rest.
      if (path.endsWith('/table-row')) rows.push(...(rowRepeats > 1 ? [row, row] : [row]));
      return rows.length > 2 * MOST_ROWS ? tooMany() : undefined;
    },
  });
  return failure ?? ok(sheets.filter((sheet) => !hiddenStyles.has(sheet.style)));
}

/** A workbook's visible sheets, or a document's text. */
export async function readOffice(bytes: Uint8Array): Promise<Result<Sheet[] | string>> {
  if (namesInZip(bytes).some((name) => name.startsWith('collection.anki')))
    return fail('lists.problem.ankiPackage');
  const files = unzipWithin(bytes, XML_PART, MOST_UNPACKED);
  if (files === 'broken') return fail('lists.problem.archive');
  if (files === 'swells')
    return fail('lists.problem.swells', { megabytes: MOST_UNPACKED / MEGABYTE });
  const parts: Parts = new Map([...files].map(([name, file]) => [name, strFromU8(file)]));
  const content = parts.get('content.xml');
  if (parts.has('xl/workbook.xml')) return readXlsx(parts);
  if (parts.has('word/document.xml')) return (await import('./docx.ts')).readDocx(repack(parts));
  if (content?.includes(':spreadsheet')) return readOds(content);
  const kind = content ? 'OpenDocument' : parts.has('ppt/presentation.xml') && 'PowerPoint';
  return kind ? fail('lists.problem.document', { kind }) : fail('lists.problem.archive');
}
