import { excerpt } from '../../../engine/result.ts';
import { parseCsv } from '../csv.ts';
import { NOTE, NUMBERED_HEADING } from './outline.ts';
import {
  dashIn,
  DELIMITED,
  DELIMITERS,
  GAP,
  guessSeparator,
  type Guess,
  type Separator,
} from './separator.ts';
import {
  closeGaps,
  filled,
  MOST_ROWS,
  MOST_TOP_ROWS,
  SAMPLE_ROWS,
  share,
  type Row,
  type Table,
} from './table.ts';

/** Word's own bullets are pasted as private-use characters. */
const BULLET =
  /^[ \t]{0,16}(?:\(?\d{1,6}(?:[.)](?!\d)|:? [-–] |: )[ \t]*|[•◦▪●○■□☐‣·\uf0a7\uf0b7][ \t]*|(?:[-*+–—]|[a-z][.)])[ \t]+|\d{1,6} (?=\p{L}))/u;
const LINE_TO_WRITE_ON = /(?<=\p{L})[ \t]+_{3}[_ \t]*$/u;
const ITEM_NUMBER = /(?<=^|\s)\d{1,3}[.)](?=\s)/g;
/** A pronunciation in front of a hint would give the word away. */
const PRONUNCIATION = /^\s*(\[[^\]]*\]|\/\S+\/)\s+(?=\S)/;

function sampleLines(text: string): string[] {
  const lines = text.trimStart().slice(0, 50_000).split('\n');
  return lines
    .filter((line) => /[^\s,;"]/.test(line))
    .slice(0, SAMPLE_ROWS)
    .map((line) => line.slice(0, 1000));
}

/** Markdown's tables get tabs, its underlined or bold lines become headings, and bold words plain. */
function withoutMarkdown(text: string): string {
  const isBarred = share(sampleLines(text), (line) => /^[^,;\t"]*\||^#+ /.test(line)) > 0.6;
  const plain = isBarred ? text.replace(/^[-|: ]+$\n?|^\|/gm, '').replaceAll('|', '\t') : text;
  return plain
    .replace(/^(?<![^\n]\n)(.{1,80})\n(?:={3,}|-{3,}) *$/gm, '# $1')
    .replace(/^\*\*([^*\n]+)\*\*$/gm, '# $1')
    .replace(/\*\*([^*\n]{1,200})\*\*/g, '$1');
}

/** Puts each entry on a line of its own: numbered ones side by side, or Quizlet's between semicolons. */
function oneEntryALine(text: string): string {
  const lines = sampleLines(text);
  const numbers = lines.join('\n').match(ITEM_NUMBER) ?? [];
  const isSideBySide = numbers.length > lines.length && new Set(numbers).size === numbers.length;
  if (isSideBySide && lines.some((line) => /^\s*1[.)]/.test(line)))
    return text.replace(/(?<=\S)[ \t]+(?=\d{1,3}[.)]\s)/g, '\n');
  const parts = lines.length === 1 ? filled(text.split(';', SAMPLE_ROWS)) : [];
  const isPaired = parts.length > 1 && parts.every((part) => /\S( - |,|\t)\s*\S/.test(part));
  return isPaired ? text.replaceAll(';', '\n') : text;
}

/** Rejoins the definitions that Quizlet breaks over lines unquoted. A later line has no tab. */
function rejoinLines(text: string): string {
  const sample = sampleLines(text);
  if (share(sample, (line) => line.includes('\t')) < 0.25 || sample[0]?.match(/^[^\t]*[,;][^\t]*$/))
    return text;
  const lines: string[] = [];
  let isOpen = false;
  for (const line of text.split('\n')) {
    const goesOn: boolean =
      isOpen &&
      !line.includes('\t') &&
      (BULLET.test(line) || /^\(|^\p{Ll}\S*( \S+){3}/u.test(line));
    lines.push(lines.length === 0 ? line : (goesOn ? ' ' : '\n') + line);
    isOpen = goesOn || (line.includes('\t') && !BULLET.test(line));
  }
  return lines.join('');
}

/** In a list with bullets or numbers, a short line without one is a heading. */
function withoutBullets(text: string): string {
  const plain = (line: string): string =>
    BULLET.test(line)
      ? line.replace(BULLET, '').replace(LINE_TO_WRITE_ON, '')
      : line.replace(/^(?=\p{Lu}[^,;:\t–—-]{1,40}$)/u, '# ');
  return text.split('\n').map(plain).join('\n');
}

function splitAt(mark: RegExp, line: string): Row {
  const found = mark.exec(line);
  const word = line.slice(0, found?.index);
  const hint = found ? line.slice(found.index + found[0].length) : '';
  // A heading keeps the sign that shows it to be one, as does a blank to fill in.
  const isHeading =
    /^#+ /.test(line) ||
    NUMBERED_HEADING.test(word) ||
    NOTE.test(line) ||
    (found?.[0] === ':' && hint.trim() === '');
  return !found || isHeading ? [line] : [word, hint.replace(PRONUNCIATION, '')];
}

/** Where most rows are a word and a hint, more cells are a hint whose commas were not quoted. */
function rejoinHints(rows: readonly Row[], delimiter: string): readonly Row[] {
  const sample = rows.slice(0, SAMPLE_ROWS).filter((row) => filled(row).length > 1);
  const isProse = (row: Row): boolean => row.slice(2).every((cell) => cell.startsWith(' '));
  const narrow = share(sample, (row) => row.length === 2);
  if (delimiter === '\t' || narrow === 0 || (narrow < 0.5 && !sample.every(isProse))) return rows;
  return rows.map((row) =>
    filled(row.slice(2)).length > 0 ? [row[0] ?? '', row.slice(1).join(delimiter)] : row,
  );
}

/** A row for each word of each line. What opens a line before a colon is a heading. */
function splitList(text: string, between: RegExp): Row[] {
  const delimiter = text.includes(',') || !text.includes(';') ? ',' : ';';
  const titled = text.trim().replace(/^(?=[^\n,;，、،:#]{1,80}\n\s*[^\n,;]+[,;])/, '# ');
  return titled.split('\n').flatMap((line) => {
    if (/^#+ /.test(line) || NOTE.test(line)) return [[line]];
    const [opening = ''] =
      /^[^,;，、،:]{1,80}:|^[^,;，、،]{1,20}$/
        .exec(line)
        ?.filter((one) => one.endsWith(':') || NUMBERED_HEADING.test(one)) ?? [];
    const rest = line.slice(opening.length).replace(/^([^.]*)\.$/, '$1');
    const words = filled(
      parseCsv(rest.replace(between, delimiter), delimiter)[0]?.slice(0, 2 * MOST_ROWS),
    );
    return filled([opening, ...words]).map((word) => [word.replace(BULLET, '')]);
  });
}

/** The runs of lines between empty ones. */
function blocksOf(text: string): string[][] {
  return text
    .trim()
    .split(/\n\s*\n/)
    .map((block) => block.split('\n'));
}

function splitPairs(text: string): Row[] {
  return blocksOf(text).flatMap((lines) => {
    const odd = lines.length % 2;
    const pairs = lines.flatMap((line, index) =>
      index % 2 === odd ? [[line, lines[index + 1] ?? '']] : [],
    );
    return odd ? [lines.slice(0, 1), ...pairs] : pairs;
  });
}

function split(text: string, separator: Separator): readonly Row[] {
  if (separator === 'list') return splitList(text, /[\t，、،]/g);
  if (separator === 'space') return splitList(text, /\s+/g);
  if (separator === 'next-line') return splitPairs(text);
  const delimited = DELIMITED.find((name) => name === separator);
  if (delimited) return rejoinHints(parseCsv(text, DELIMITERS[delimited]), DELIMITERS[delimited]);
  // No text has this delimiter, so each line is one cell, without the quotes that a spreadsheet adds.
  const lines = parseCsv(text.replace(/^[,; ]+$/gm, ''), '\uffff');
  if (separator === 'line') return lines;
  const sample = sampleLines(text);
  const gap = sample.some((line) => GAP.test(line.trim())) ? GAP : / /;
  const mark = separator === 'dash' ? dashIn(sample) : gap;
  return lines.map(([line = '']) => splitAt(mark, line.trim()));
}

/** Blocks of two lines, of which the first holds no hint of its own. */
function guessNextLine(text: string): Guess | undefined {
  const blocks = blocksOf(text.slice(0, 5000)).slice(0, 20);
  const pairs = blocks.filter(
    ([word = '', ...rest]) => rest.length === 1 && /^[\p{L}\p{M}'’ ()¿?!-]+$/u.test(word),
  );
  const isPaired = pairs.length > 2 && pairs.length >= blocks.length - 1;
  return isPaired && guessSeparator(pairs.map(([word = '']) => word)).separator === 'line'
    ? { separator: 'next-line', unclear: pairs[0]?.join(' / ') }
    : undefined;
}

/** Reads delimited or typed lines, and says which separator it took. */
export function readText(whole: string, chosen?: Separator): Table & { separator: Separator } {
  const [told, delimiter] = /^\s*"?sep=([,;\t])"? *\n/i.exec(whole) ?? [];
  const isExport = /^word[,;]hint([,;]section)?\n"/.test(whole);
  const marked = isExport
    ? whole
    : rejoinLines(oneEntryALine(withoutMarkdown(whole.slice(told?.length))));
  const lines = sampleLines(marked);
  const first = lines.findIndex((line) => BULLET.test(line));
  const isBulleted =
    first >= 0 && first < MOST_TOP_ROWS && share(lines, (line) => BULLET.test(line)) > 0.5;
  const text = isBulleted ? withoutBullets(marked) : marked;

  const given = chosen ?? DELIMITED.find((name) => DELIMITERS[name] === delimiter);
  const { separator, unclear }: Guess = given
    ? { separator: given }
    : (guessNextLine(text) ?? guessSeparator(sampleLines(text)));
  return {
    ...closeGaps(split(text, separator)),
    separator,
    isExport,
    firstItem: isBulleted ? first : undefined,
    doubts: unclear ? [{ code: 'lists.doubt.separator', values: { line: excerpt(unclear) } }] : [],
  };
}
