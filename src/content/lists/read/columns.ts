import { excerpt, type Problem } from '../../../engine/result.ts';
import { hasLetter } from '../entries.ts';
import { roleOf } from './headings.ts';
import { MOST_COLUMNS, share, type Row } from './table.ts';

export interface Column {
  readonly index: number;
  /** Its heading, or else its first cell. */
  readonly name: string;
}

export interface Picks {
  readonly word: number;
  /** `null` for no hints. */
  readonly hint: number | null;
  readonly doubt?: Problem;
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
    first ? [{ index, name: names[index]?.trim() || first }] : [],
  );
}

/** A hint is seldom shorter than its word. Columns that are alike, as in Haus,house, give no sign. */
function doubtOrder(rows: readonly Row[], word: number, hint: number): Problem | undefined {
  const lengthOf = (cell = ''): number => cell.match(/\S+/g)?.length ?? 0;
  const full = rows.filter((row) => lengthOf(row[word]) > 0 && lengthOf(row[hint]) > 0);
  const backwards = full.filter((row) => lengthOf(row[word]) > lengthOf(row[hint]));
  const forwards = full.filter((row) => lengthOf(row[word]) < lengthOf(row[hint]));
  const [example] = backwards;
  if (!example || backwards.length - forwards.length < full.length / 2) return undefined;
  const quote = (column: number): string => excerpt(example[column]?.trim() ?? '');
  return { code: 'lists.doubt.swapped', values: { word: quote(word), hint: quote(hint) } };
}

/** By heading where there is one; else the first column of words, and the next one for hints. */
export function pickColumns(rows: readonly Row[], names: Row, columns: readonly Column[]): Picks {
  const sample = rows.slice(0, 300);
  const cells = (column: number): string[] => sample.map((row) => row[column]?.trim() ?? '');
  const named = (role: string): number | undefined => {
    const found = names.findIndex((name) => roleOf(name) === role);
    return found < 0 ? undefined : found;
  };
  const unclaimed = columns.map(({ index }) => index).filter((index) => index !== named('hint'));
  const lettered = unclaimed.filter((index) => share(cells(index), hasLetter) > 0.3);
  const word = named('word') ?? lettered[0] ?? unclaimed[0] ?? 0;
  const hint = named('hint') ?? unclaimed.find((index) => index > word) ?? null;
  if (named('word') !== undefined) return { word, hint };
  if (lettered.some((index) => index !== word && index !== hint))
    return { word, hint, doubt: { code: 'lists.doubt.columns' } };
  const isUnnamed = hint !== null && named('hint') === undefined && lettered.includes(hint);
  return { word, hint, doubt: isUnnamed ? doubtOrder(sample, word, hint) : undefined };
}
