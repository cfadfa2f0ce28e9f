import { LIMITS } from '../../../engine/limits.ts';
import { fail, type Failure, type Problem } from '../../../engine/result.ts';

export type Row = readonly string[];

/** What every format is read into, before the words and hints are picked from it. */
export interface Table {
  /** None is empty. */
  readonly rows: readonly Row[];
  /** The rows that an empty row follows. Only for tables laid out by hand, which may have titles. */
  readonly gaps?: ReadonlySet<number>;
  /** The first row with a bullet or a number, where the list has them. */
  readonly firstItem?: number;
  /** Parlour wrote it, so every row under the first is an entry, whatever it looks like. */
  readonly isExport?: boolean;
  readonly title?: string;
  /** Each column's heading and language, where the format itself gives them. */
  readonly names?: Row;
  readonly languages?: readonly (string | undefined)[];
  /** The columns of words and hints, where the format itself fixes them. */
  readonly picks?: { readonly word: number; readonly hint: number | null };
  readonly doubts?: readonly Problem[];
}

export interface Sheet {
  readonly name: string;
  readonly rows: readonly Row[];
}

/** How many rows a title and headings may take up. */
export const MOST_TOP_ROWS = 10;
export const MOST_COLUMNS = 50;
/** Readers stop past this, since such a table cannot be within the limit. */
export const MOST_ROWS = LIMITS.wordListEntries + MOST_TOP_ROWS;
/** How many rows a guess looks at. */
export const SAMPLE_ROWS = 300;

export function tooMany(): Failure {
  return fail('lists.problem.tooMany', { entries: LIMITS.wordListEntries });
}

export function filled(row: Row = []): string[] {
  return row.map((cell) => cell.trim()).filter((cell) => cell !== '');
}

/** Drops the empty rows and remembers where they were. */
export function closeGaps(all: Iterable<Row>): Required<Pick<Table, 'rows' | 'gaps'>> {
  const rows: Row[] = [];
  const gaps = new Set<number>();
  for (const row of all) {
    if (row.some((cell) => /[^\s\p{C}]/u.test(cell))) rows.push(row);
    else gaps.add(rows.length - 1);
    if (rows.length > MOST_ROWS) break;
  }
  gaps.delete(-1);
  gaps.delete(rows.length - 1);
  return { rows, gaps };
}

/** The part of the items that pass a test, from 0 to 1. */
export function share<T>(items: readonly T[], test: (item: T) => boolean): number {
  return items.filter(test).length / Math.max(1, items.length);
}
