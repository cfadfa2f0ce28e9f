import { LIMITS } from '../../../engine/limits.ts';
import { fail, type Failure, type Problem } from '../../../engine/result.ts';

export type Row = readonly string[];

/** What every format is read into, before the words and hints are picked from it. */
export interface Table {
  /** None is empty. */
  readonly rows: readonly Row[];
  /** Set where a title or headings may stand above the words: the rows that a gap follows. */
  readonly gaps?: ReadonlySet<number>;
  /** The first row with a bullet or a number, where the list has them. */
  readonly firstItem?: number;
  readonly title?: string;
  /** Each column's heading and language, where the format itself gives them. */
  readonly names?: Row;
  readonly languages?: readonly (string | undefined)[];
  readonly doubts: readonly Problem[];
}

/** How many rows a title and headings may take up. */
export const MOST_TOP_ROWS = 10;
export const MOST_COLUMNS = 50;
/** Readers stop past this, since such a table cannot be within the limit. */
export const MOST_ROWS = LIMITS.wordListEntries + MOST_TOP_ROWS;

export function tooMany(): Failure {
  return fail('lists.problem.tooMany', { entries: LIMITS.wordListEntries });
}

export function filled(row: Row): string[] {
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
