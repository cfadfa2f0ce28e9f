import { tidy, type Skipped } from '../entries.ts';
import { isHeadingRow, roleOf } from './headings.ts';
import { filled, type Row } from './table.ts';

interface Above {
  readonly title?: string;
  readonly names?: Row;
  readonly skipped: readonly Skipped[];
}

/** A worksheet's blanks to fill in, such as "Name: ____", and an export's notes on itself. */
const NO_TITLE = /__|^(# ?)?(exported|generated|created|source|date|author)( \w+)?:/i;

export function lineOf(row: Row): string {
  return tidy(filled(row).join(', '));
}

export function skipHeading(row: Row): Skipped {
  return { text: lineOf(row), reason: 'heading' };
}

/** A line such as "Week 2:" in the middle of a typed list. */
export function isSubheading(row: Row): boolean {
  return row.length === 1 && row.join().trimEnd().endsWith(':');
}

/** In "Year 3, Spellings" the second cell names no column. */
function namesColumns(row: Row): boolean {
  return isHeadingRow(row) || (row.some(roleOf) && !/\d/.test(row.join()));
}

/** Sorts the rows above the words into a title, headings, and the rest, which is reported. */
export function readAbove(rows: readonly Row[]): Above {
  const last = rows.at(-1) ?? [];
  const names = namesColumns(last) ? last : undefined;
  const others = names ? rows.slice(0, -1) : rows;
  const title = others.find((row) => !NO_TITLE.test(filled(row).join(': ')));
  return {
    title:
      title &&
      filled(title)
        .join(': ')
        .replace(/^#+ |:$/g, ''),
    names,
    skipped: others.filter((row) => row !== title).map(skipHeading),
  };
}
