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
  readonly unclear: boolean;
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

  const sentences = (column: number): number =>
    share(cells(column), (cell) => cell.split(' ').length > 3);
  const isBackwards = hint !== null && sentences(word) > 0.5 && sentences(hint) < 0.2;
  const hasSpare = lettered.some((index) => index !== word && index !== hint);
  return { word, hint, unclear: named('word') === undefined && (isBackwards || hasSpare) };
}
