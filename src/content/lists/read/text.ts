import { excerpt } from '../../../engine/result.ts';
import { unguardFormula } from '../formulas.ts';
import { splitCells } from './cells.ts';
import { DASH, guessSeparator, type Guess, type Separator } from './separator.ts';
import { closeGaps, filled, MOST_TOP_ROWS, share, type Row, type Table } from './table.ts';

const DELIMITERS = { tab: '\t', semicolon: ';', comma: ',' } as const;
const SEPARATOR_OF = new Map<string, Separator>([
  ['\t', 'tab'],
  [';', 'semicolon'],
  [',', 'comma'],
]);
/** Word's own bullets are pasted as private-use characters. */
const BULLET =
  /^[ \t]{0,16}(?:\(?\d{1,6}(?:[.)](?!\d)|:? [-–] |: )[ \t]*|[•◦▪●○■□☐‣·\uf0a7\uf0b7][ \t]*|(?:[-*+–—]|[a-z][.)])[ \t]+|\d{1,6} (?=\p{L}))/u;
const ANY_BULLET = new RegExp(BULLET, 'gmu');

function sampleLines(text: string): string[] {
  const lines = text.trimStart().slice(0, 50_000).split('\n');
  return lines
    .filter((line) => /[^\s,;"]/.test(line))
    .slice(0, 300)
    .map((line) => line.slice(0, 1000));
}

/** Columns drawn with bars, as in Markdown, or lined up with spaces, become tabs. */
function tabulate(text: string): string {
  const lines = sampleLines(text);
  const mostly = (pattern: RegExp): boolean => share(lines, (line) => pattern.test(line)) > 0.6;
  if (mostly(/^[^,;\t"]*\|/)) return text.replace(/^[-|: ]+$|^\|/gm, '').replaceAll('|', '\t');
  const isLinedUp = lines.length > 1 && mostly(/^[^,;:\t"]*\p{L} {2,}\p{L}/u);
  return isLinedUp ? text.replace(/(?<=\p{L}) {2,}/gu, '\t') : text;
}

/** A numbered list copied from a PDF often arrives on one line. */
function breakNumbering(text: string): string {
  const line = text.trim();
  const isRunOn = !line.includes('\n') && /^1[.)].*\s2[.)]/.test(line);
  return isRunOn ? line.replace(/\s(?=\d+[.)] )/g, '\n') : text;
}

function splitAtDash([line = '']: Row): Row {
  const dash = DASH.exec(line);
  const hint = dash ? line.slice(dash.index + dash[0].length) : '';
  // A line that ends in a colon may be a title, which is known by that colon.
  if (!dash || (hint.trim() === '' && dash[0] === ':')) return [line];
  return [line.slice(0, dash.index), hint];
}

/** Where most rows are a word and a hint, more cells are a hint whose commas were not quoted. */
function rejoinHints(rows: readonly Row[], delimiter: string): readonly Row[] {
  const sample = rows.slice(0, 300).filter((row) => row.length > 1);
  const isProse = (row: Row): boolean => row.slice(2).every((cell) => cell.startsWith(' '));
  const narrow = share(sample, (row) => row.length === 2);
  if (delimiter === '\t' || narrow === 0 || (narrow < 0.5 && !sample.every(isProse))) return rows;
  return rows.map((row) =>
    filled(row.slice(2)).length > 0 ? [row[0] ?? '', row.slice(1).join(delimiter)] : row,
  );
}

function splitList(text: string): Pick<Table, 'rows' | 'gaps' | 'title'> {
  const opening = /^([^\n,;，、،:]{1,80})(?::|\n(?=\s*[^\n,;]+[,;]))/.exec(text.trimStart());
  const body = text
    .trim()
    .slice(opening?.[0].length)
    .replace(/^([^.]*)\.$/, '$1');
  const delimiter = body.includes(',') || !body.includes(';') ? ',' : ';';
  const lines = closeGaps(splitCells(body.replace(/[\t，、،]/g, delimiter), delimiter)).rows;
  const { rows } = closeGaps(
    lines.flatMap((line) => line.map((word) => [word.replace(BULLET, '')])),
  );
  return { rows, title: opening?.[1] };
}

function split(text: string, separator: Separator): Pick<Table, 'rows' | 'gaps' | 'title'> {
  if (separator === 'list') return splitList(text);
  if (separator === 'line' || separator === 'dash') {
    const { rows, gaps } = closeGaps(splitCells(text.replace(/^[,; ]+$/gm, ''), '\n'));
    return { rows: separator === 'dash' ? rows.map(splitAtDash) : rows, gaps };
  }
  const { rows, gaps } = closeGaps(splitCells(text, DELIMITERS[separator]));
  const guarded = rejoinHints(rows, DELIMITERS[separator]);
  return { rows: guarded.map((row) => row.map(unguardFormula)), gaps };
}

/** Reads delimited or typed lines, and says which separator it took. */
export function readText(whole: string, chosen?: Separator): Table & { separator: Separator } {
  const told = /^\s*"?sep=([,;\t])"? *\n/i.exec(whole);
  const marked = breakNumbering(tabulate(whole.slice(told?.[0].length)));
  const lines = sampleLines(marked);
  const first = lines.findIndex((line) => BULLET.test(line));
  const isBulleted =
    first >= 0 && first < MOST_TOP_ROWS && share(lines, (line) => BULLET.test(line)) > 0.5;
  const text = isBulleted ? marked.replace(ANY_BULLET, '') : marked;

  const given = chosen ?? SEPARATOR_OF.get(told?.[1] ?? '');
  const { separator, unclear }: Guess = given
    ? { separator: given }
    : guessSeparator(sampleLines(text));
  return {
    ...split(text, separator),
    separator,
    firstItem: isBulleted ? first : undefined,
    doubts: unclear ? [{ code: 'lists.doubt.separator', values: { line: excerpt(unclear) } }] : [],
  };
}
