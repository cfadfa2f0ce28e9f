import { LONGEST_TITLE, LIMITS, MEGABYTE } from '../../../engine/limits.ts';
import {
  excerpt,
  fail,
  ok,
  type Failure,
  type Problem,
  type Result,
} from '../../../engine/result.ts';
import { sift, tidy, type Entries, type ListEntry, type Skipped } from '../entries.ts';
import { listColumns, pickColumns, sectionColumn, type Column } from './columns.ts';
import { doubtLostLetters } from './garbled.ts';
import { languageNamed } from './headings.ts';
import { NOTE, outlineOf, stackColumns, type Outline } from './outline.ts';
import { readSource, type FormatChoices, type Source } from './source.ts';
import { filled, MOST_TOP_ROWS, tooMany, type Row } from './table.ts';

/** Whatever is left out is worked out from the content. Rows, columns and sections count from 0. */
export interface Choices extends FormatChoices {
  /** The first row of words, not counting empty rows. */
  readonly start?: number;
  readonly word?: number;
  readonly hint?: number | null;
  /** The one section to read. Without it, all are read. */
  readonly section?: number;
}

export interface Reading extends Entries {
  readonly title?: string;
  readonly language?: string;
  /** Every section with its number of entries, whichever is chosen. A list has none, or two or more. */
  readonly sections: readonly { readonly name: string; readonly count: number }[];
  /** Each guess that could fairly have gone another way. */
  readonly doubts: readonly Problem[];
  /** How it was read. A choice that this format does not have is left out. */
  readonly choices: Choices;
  readonly columns: readonly Column[];
  readonly sheets: readonly string[];
  /** The rows at which the words could start. */
  readonly topRows: readonly string[];
}

/** Lets a caller refuse a file by its size, before reading it. */
export function refuseBySize(bytes: number): Failure | undefined {
  if (bytes <= LIMITS.wordListBytes) return undefined;
  return fail('lists.problem.tooLarge', { megabytes: LIMITS.wordListBytes / MEGABYTE });
}

/** A heading without the marks that show it to be one. */
function nameOf(heading: string): string {
  return tidy(heading.slice(0, LONGEST_TITLE)).replace(/^(#+ |[*=[-]+ ?)| ?[*=\]:-]+$/g, '');
}

/** The rows of entries, by the name of the section that they stand in: '' before any heading. */
function groupRows(
  { rows, isExport }: Source,
  { start, headings }: Outline,
  names: Row,
): Map<string, Row[]> {
  const groups = new Map<string, Row[]>();
  const column = sectionColumn(names);
  let section = '';
  rows.forEach((row, index) => {
    const heading = headings.get(index);
    if (heading && !NOTE.test(heading)) section = nameOf(heading);
    // Each table of a document names its columns again.
    const isNames = !isExport && names.length > 1 && names.every((name, at) => name === row[at]);
    if (index < start || heading !== undefined || isNames) return;
    const cell = row[column]?.trim();
    if (cell) section = nameOf(/^\d+$/.test(cell) ? `${names[column]} ${cell}` : cell);
    if (isExport && !cell) section = '';
    if (!groups.get(section)?.push(row)) groups.set(section, [row]);
  });
  return groups;
}

/** Of the headings that name no section, the first above the words is the title. The rest are reported. */
function sortHeadings(
  { start, headings }: Outline,
  sections: ReadonlySet<string>,
): { title?: string; skipped: Skipped[] } {
  const spare = [...headings].filter(([, text]) => !sections.has(nameOf(text)));
  const title = spare.find(([index, text]) => index < start && !NOTE.test(text));
  const rest = spare.filter((heading) => heading !== title);
  return {
    title: title?.[1],
    skipped: rest.map(([, text]) => ({
      text: text.replace(/^#+ (?!\w+:)/, ''),
      reason: 'heading',
    })),
  };
}

function readTable(table: Source, choices: Choices): Result<Reading> {
  const outline = outlineOf(table, choices.start);
  if (table.rows.length - outline.start > LIMITS.wordListEntries) return tooMany();
  const names = table.names ?? outline.names ?? [];
  const groups = groupRows(table, outline, names);
  const rows = [...groups.values()].flat();
  const named = [...groups].filter(([name]) => name !== '');
  const sections =
    named.length > 1 ? named.map(([name, { length }]) => ({ name, count: length })) : [];
  const chosen = sections[choices.section ?? -1]?.name;
  const headings = sortHeadings(outline, new Set(sections.map(({ name }) => name)));

  const picks = table.picks ? { ...table.picks, doubt: undefined } : pickColumns(rows, names);
  const { word = picks.word, hint = picks.hint === word ? picks.word : picks.hint } = choices;
  const entriesIn = ([section, group]: [string, Row[]]): ListEntry[] =>
    group.map((row) => ({
      word: row[word] ?? '',
      hint: hint === null ? '' : (row[hint] ?? ''),
      ...(section && sections.length > 0 && { section }),
    }));
  const { words, skipped } = sift(
    [...groups].filter(([name]) => !chosen || name === chosen).flatMap(entriesIn),
  );

  const { encoding, mend, separator, sheet } = table;
  const areColumnsChosen = choices.word !== undefined || choices.hint !== undefined;
  return ok({
    words,
    skipped: [...headings.skipped, ...skipped],
    title:
      chosen ??
      (tidy(table.title?.trim().slice(0, LONGEST_TITLE) ?? nameOf(headings.title ?? '')) ||
        undefined),
    language: table.languages?.[word] ?? (names[word] ? languageNamed(names[word]) : undefined),
    sections,
    doubts: [
      ...(table.doubts ?? []),
      outline.doubt,
      areColumnsChosen ? undefined : picks.doubt,
      mend === false ? undefined : doubtLostLetters(words),
    ].filter((doubt) => doubt !== undefined),
    choices: {
      encoding,
      mend,
      separator,
      sheet,
      start: outline.start,
      word,
      hint,
      section: chosen ? choices.section : undefined,
    },
    columns: listColumns(rows, names),
    sheets: table.sheets ?? [],
    topRows: table.gaps
      ? table.rows.slice(0, MOST_TOP_ROWS + 1).map((row) => excerpt(tidy(filled(row).join(', '))))
      : [],
  });
}

/**
 * Reads a file's bytes, or typed text, in any format. A reading may have no words, since other
 * choices may find some: `refuseWordless` says why it has none.
 */
export async function readList(
  input: Uint8Array | string,
  choices: Choices = {},
): Promise<Result<Reading>> {
  const table = refuseBySize(input.length) ?? (await readSource(input, choices));
  if (!table.ok) return table;
  return table.value.rows.length > 0
    ? readTable(stackColumns(table.value), choices)
    : fail('lists.problem.empty');
}

export function refuseWordless({ words, columns }: Reading): Failure | undefined {
  if (words.length > 0) return undefined;
  return fail(columns.length === 0 ? 'lists.problem.onlyHeadings' : 'lists.problem.noWords');
}
