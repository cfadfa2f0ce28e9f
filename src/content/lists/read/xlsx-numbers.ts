import { walkXml } from './xml.ts';

const SHEET = /^xl\/worksheets\/[^/]+\.xml$/;
const CELL = /<((?:\w+:)?c)( [^<>]*?)?(?<!\/)>(.*?)<\/\1>/gs;
/** Past column AZ or Excel's last row. The library would fill the whole sheet out to such a cell. */
const FAR_PLACE = / r="([B-Z][A-Z]\d|[A-Z]{3}|[A-Z]*\d{8})/;

/** The formats that a workbook names only by number (ECMA-376, 18.8.30). Excel shows 14 by locale. */
const BUILT_IN: Readonly<Record<string, string>> = {
  ...{ 1: '0', 2: '0.00', 3: '#,##0', 4: '#,##0.00', 9: '0%', 10: '0.00%', 11: '0.00E+00' },
  ...{ 12: '# ?/?', 13: '# ??/??', 15: 'd-mmm-yy', 16: 'd-mmm', 17: 'mmm-yy' },
  ...{
    18: 'h:mm AM/PM',
    19: 'h:mm:ss AM/PM',
    20: 'h:mm',
    21: 'h:mm:ss',
    45: 'mm:ss',
    46: '[h]:mm:ss',
  },
};
const DAYS_1900_TO_1904 = 1462;

/** The device's short date, as a format such as `dd/mm/yyyy`. */
function shortDate(): string {
  const codes: Record<string, string> = { day: 'd', month: 'm', year: 'y' };
  const parts = new Intl.DateTimeFormat(undefined, { calendar: 'gregory' }).formatToParts(
    new Date(2001, 0, 1),
  );
  return parts.map(({ type, value }) => codes[type]?.repeat(value.length) ?? `"${value}"`).join('');
}

/** The number format of each cell style. */
function formatsIn(styles: string): string[] {
  const codes: Record<string, string> = { ...BUILT_IN, 14: shortDate(), 22: `${shortDate()} h:mm` };
  const formats: string[] = [];
  walkXml(styles, {
    open(path, attribute) {
      if (path.endsWith('/numFmts/numFmt')) codes[attribute('numFmtId')] = attribute('formatCode');
      if (path.endsWith('/cellXfs/xf')) formats.push(codes[attribute('numFmtId')] ?? '');
    },
  });
  return formats;
}

/** The library needs each cell's place, which the format lets a writer leave out. */
function withPlaces(sheet: string): string {
  let [row, column] = [0, 0];
  return sheet.replace(
    /<((?:\w+:)?(row|c))(?=[ />])([^<>]*)/g,
    (whole, tag: string, kind: string, rest: string) => {
      const place = / r="(\w+)"/.exec(rest)?.[1];
      if (kind === 'row') [row, column] = [Number(place ?? row + 1), 0];
      if (place ?? kind === 'row') return whole;
      return `<${tag} r="${column < 26 ? String.fromCharCode(65 + column++) : 'ZZZ'}${row}"${rest}`;
    },
  );
}

/** The workbook with each formatted number turned into its text, since the library gives no formats. */
export async function numbersAsShown(
  parts: ReadonlyMap<string, string>,
): Promise<Map<string, string>> {
  const { format, isDateFormat } = await import('numfmt');
  const formats = formatsIn(parts.get('xl/styles.xml') ?? '');
  const epoch = /date1904="(1|true)"/.test(parts.get('xl/workbook.xml') ?? '')
    ? DAYS_1900_TO_1904
    : 0;
  const shown = (cell: string, _tag: string, attributes = '', inner: string): string => {
    if (FAR_PLACE.test(attributes)) return '';
    const code = / t="[^n]/.test(attributes)
      ? ''
      : formats[Number(/ s="(\d+)"/.exec(attributes)?.[1])];
    const value = code && /<(?:\w+:)?v>([^<]+)/.exec(inner)?.[1];
    if (!code || !value) return cell;
    const number = Number(value) + (epoch && Number(value) >= 1 && isDateFormat(code) ? epoch : 0);
    const text = format(code, number, { throws: false }).replace(
      /[&<]/g,
      (sign) => `&#${sign.charCodeAt(0)};`,
    );
    return `<c${/ r="\w+"/.exec(attributes)?.[0] ?? ''} t="str"><v>${text}</v></c>`;
  };
  const rewrite = (xml: string): string =>
    (/c r="/.test(xml) ? xml : withPlaces(xml))
      .replace(CELL, shown)
      .replace(/(row[^<>]*?) r="\d{8,}"/g, '$1');
  return new Map([...parts].map(([name, xml]) => [name, SHEET.test(name) ? rewrite(xml) : xml]));
}
