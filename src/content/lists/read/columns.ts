import { excerpt, type Problem } from '../../../engine/result.ts';
import { hasLetter } from '../entries.ts';
import { roleOf } from './headings.ts';
import { MOST_COLUMNS, SAMPLE_ROWS, share, type Row } from './table.ts';

export interface Column {
  readonly index: number;
  /** Its heading, or else its first cell. */
  readonly name: string;
}

interface Picks {
  readonly word: number;
  /** `null` for no hints. */
  readonly hint: number | null;
  readonly doubt?: Problem;
}

/** What a column may hold that is neither words nor hints. */
const ASIDES = {
  article:
    /^(der|die|das|le|la|l['’]|les|une?|el|los|las|il|lo|gli|os?|as?|an|the|to|de|het|en|ett?)$/i,
  id: /^[\w.:-]*\d[\w.:-]*$/,
  pronunciation: /^\[.*\]$|^\/.*\/$|[ˈˌː]/,
  partOfSpeech:
    /^\(?([nvmf]|v[ti]|adj|adv|prep|pron|conj|noun|verb|adjective|adverb|preposition|pronoun|phrase)\.?\)?$/i,
};

/** The kind of extra data that nearly all of these cells hold, if there is one. */
export function asideIn(cells: readonly string[]): RegExp | undefined {
  return Object.values(ASIDES).find((aside) => share(cells, (cell) => aside.test(cell)) > 0.7);
}

/** A column's first cells, without the empty ones. */
export function cellsIn(rows: readonly Row[], column: number): string[] {
  return rows.slice(0, SAMPLE_ROWS).flatMap((row) => row[column]?.trim() || []);
}

/** The columns that hold anything. */
export function listColumns(rows: readonly Row[], names: Row): Column[] {
  const firsts: (string | undefined)[] = [];
  for (const row of rows) {
    for (let index = 0; index < Math.min(row.length, MOST_COLUMNS); index++) {
      firsts[index] ||= row[index]?.trim();
    }
  }
  return firsts.flatMap((first, index) =>
    first ? [{ index, name: excerpt(names[index]?.trim() || first) }] : [],
  );
}

/** A hint is seldom shorter than its word. Columns that are alike, as in Haus,house, give no sign. */
function doubtOrder(rows: readonly Row[], word: number, hint: number): Problem | undefined {
  // A foreign noun is often learnt with its article, and a verb with "to".
  const lengthOf = (cell = ''): number =>
    cell.replace(/^\s*(der|die|das|l[aeo]s?|el|il|une?|to) /i, '').match(/\S+/g)?.length ?? 0;
  // Chinese, Japanese and Thai put no spaces between words.
  const isSpaced = (cell = ''): boolean =>
    !/[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}]/u.test(cell);
  const full = rows.filter((row) => row[word]?.trim() && row[hint]?.trim() && isSpaced(row[hint]));
  const backwards = full.filter((row) => lengthOf(row[word]) > lengthOf(row[hint]));
  const forwards = full.filter((row) => lengthOf(row[word]) < lengthOf(row[hint]));
  const [example] = backwards;
  if (!example || backwards.length - forwards.length < full.length / 2) return undefined;
  const quote = (column: number): string => excerpt(example[column]?.trim() ?? '');
  return { code: 'lists.doubt.swapped', values: { word: quote(word), hint: quote(hint) } };
}

/** The columns that could be words or hints. With only two, one that looks like ids (H2O) is kept. */
function textColumns(sample: readonly Row[], names: Row, columns: readonly number[]): number[] {
  const lettered = columns.filter(
    (column) => share(sample, (row) => hasLetter(row[column] ?? '')) > 0.3,
  );
  const isAside = (column: number): boolean => {
    const cells = cellsIn(sample, column);
    const aside = asideIn(cells);
    if (lettered.length < 3)
      return aside === ASIDES.article && column === lettered[0] && cells.length > 2;
    const isRepetitive = new Set(cells).size * 3 <= cells.length;
    return aside !== undefined || isRepetitive || roleOf(names[column] ?? '') === 'other';
  };
  const text = lettered.filter((column) => !isAside(column));
  return text.length > 0 ? text : lettered;
}

/** By heading where there is one; else the first column of text for words, and the next for hints. */
export function pickColumns(rows: readonly Row[], names: Row): Picks {
  const sample = rows.slice(0, SAMPLE_ROWS);
  const named = (role: string): number | undefined => {
    const found = names.findIndex((name) => roleOf(name) === role);
    return found < 0 ? undefined : found;
  };
  const [namedWord, namedHint] = [named('word'), named('hint')];
  const columns = listColumns(rows, names).map(({ index }) => index);
  const text = textColumns(sample, names, columns).filter((column) => column !== namedHint);
  const word = namedWord ?? text[0] ?? columns.find((column) => column !== namedHint) ?? 0;
  const after = columns.filter((column) => column > word && column !== sectionColumn(names));
  // Numbers are hints too, as in six,6, unless a column of text stands behind them.
  const hint = namedHint ?? after.find((column) => text.includes(column)) ?? after[0] ?? null;
  if (namedWord !== undefined) return { word, hint };
  if (text.some((column) => column !== word && column !== hint))
    return { word, hint, doubt: { code: 'lists.doubt.columns' } };
  const isGuess = hint !== null && text.includes(hint);
  return { word, hint, doubt: isGuess ? doubtOrder(sample, word, hint) : undefined };
}

/** The column that says which section each row is in, or -1. */
export function sectionColumn(names: Row): number {
  return names.findIndex((name) => /^\s*(section|week|lesson|unit|topic|category)\s*$/i.test(name));
}
