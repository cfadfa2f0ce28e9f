import { excerpt, type Problem } from '../../../engine/result.ts';
import { hasLetter } from '../entries.ts';
import { isHeadingRow, roleOf } from './headings.ts';
import { filled, MOST_TOP_ROWS, share, type Row, type Table } from './table.ts';

/** Where the words start, under any title and headings. */
export interface Top {
  readonly start: number;
  readonly doubt?: Problem;
}

const TITLE =
  /:$|^#+ |\b(week|unit|lesson|list|year|grade|chapter|term|woche|lektion|semaine|leçon|semana|lección) ?\d|\S \b(words|spellings|list|vocabulary)\b|^(spellings?|vocabulary) \S/i;

function doubtAbout(kind: 'heading' | 'firstRow', row: Row = []): Problem {
  return { code: `lists.doubt.${kind}`, values: { line: excerpt(filled(row).join(', ')) } };
}

function isCapitalised(text: string): boolean {
  return /^\s*\p{Lu}/u.test(text);
}

function isInCapitals(row: Row): boolean {
  return /\p{Lu}{2}/u.test(row.join()) && !/\p{Ll}/u.test(row.join());
}

/** A row of headings counts only at the top, or under rows that are plainly not entries. */
function findHeadings({ rows, gaps }: Table): number {
  return rows.slice(0, MOST_TOP_ROWS).findIndex((row, index) => {
    if (!isHeadingRow(row)) return false;
    const isApart = rows
      .slice(0, index)
      .every((above) => filled(above).length < filled(row).length);
    return (
      isApart ||
      gaps?.has(index - 1) ||
      (row.some((cell) => /^\s*(word|term)s?\s*$/i.test(cell)) &&
        rows
          .slice(0, index)
          .flatMap(filled)
          .every((cell) => !/^\p{Ll}/u.test(cell)))
    );
  });
}

/** Whether a row stands out from those under it as a title would, and how surely. */
function titleness({ rows, gaps }: Table, index: number): 'sure' | 'likely' | undefined {
  const cells = filled(rows[index] ?? []);
  const below = rows.slice(index + 1, index + 200);
  const text = cells.join(': ');
  const isSetApart = gaps?.has(index) === true && gaps.size * 2 <= Math.max(2, below.length);
  const isWide = share(below, (row) => filled(row).length > 1) > 0.8;
  if (below.length === 0 || (cells.length > 1 && isWide && !isSetApart)) return undefined;
  if (TITLE.test(text) && share(below, (row) => TITLE.test(filled(row).join(': '))) < 0.5) {
    return isSetApart || isWide || text.endsWith(':') ? 'sure' : 'likely';
  }
  if (cells.length > 1) return undefined;
  if (isCapitalised(text) && roleOf(filled(below[0] ?? []).join()) === 'word') return 'likely';
  const looksOther =
    (isCapitalised(text) && share(below, (row) => isCapitalised(row[0] ?? '')) < 0.3) ||
    (isCapitalised(text) &&
      text.includes(' ') &&
      share(below, (row) => /\S \S/.test(row[0] ?? '')) < 0.3);
  const signs = [isSetApart, isWide, looksOther].filter(Boolean).length;
  if (signs === 3) return 'sure';
  return signs === 2 ? 'likely' : undefined;
}

/** A first row that may be headings in words that are not known: alone in its capitals, or its gap. */
function standsOut({ rows, gaps }: Table, index: number): boolean {
  const cells = filled(rows[index] ?? []);
  const below = rows.slice(index + 1, index + 200);
  if (below.length < 2) return false;
  if (/^[-=_*~]{3,}$/.test(filled(below[0] ?? []).join(''))) return true;
  if (isInCapitals(cells) && !below.some(isInCapitals)) return true;
  if (
    cells.length === 1 &&
    /\S \S/.test(cells.join()) &&
    !below.some((row) => /\S \S/.test(row.join()))
  )
    return true;
  if (cells.length === 1 && gaps?.size === 1 && gaps.has(index)) return true;
  if (cells.length === 1 && below.every((row) => filled(row).length > 1)) return true;
  return cells.every(isCapitalised) && !below.some((row) => isCapitalised(row[0] ?? ''));
}

export function findTop(table: Table): Top {
  const { rows, firstItem } = table;
  if (!table.gaps) return { start: 0 };
  const headings = findHeadings(table);
  if (headings >= 0) return { start: headings + 1 };
  if (firstItem !== undefined) return { start: firstItem };

  let start = 0;
  let doubt: Problem | undefined;
  for (let title = titleness(table, 0); title && start < 3; title = titleness(table, ++start)) {
    if (title === 'likely') doubt ??= doubtAbout('heading', rows[start]);
  }
  const row = rows[start] ?? [];
  const cells = filled(row);
  const names = cells.filter((cell) => roleOf(cell) === 'word').length;
  // "word, a unit of speech" is an entry; "Word, Said by" and "word" alone are likely headings.
  const isNamed =
    names === 1 && (cells.length === 1 || cells.filter(hasLetter).every(isCapitalised));
  const isLabelled = cells.length > 1 && cells.every(roleOf);
  if ((isNamed || isLabelled) && rows.length > start + 1)
    return { start: start + 1, doubt: doubtAbout('heading', row) };
  if (start === 0 && (names > 0 || standsOut(table, 0))) doubt = doubtAbout('firstRow', row);
  return { start, doubt };
}
