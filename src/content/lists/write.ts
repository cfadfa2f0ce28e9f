import { LIMITS, MEGABYTE } from '../../engine/limits.ts';
import { fail, ok, type Result } from '../../engine/result.ts';
import { csvText } from './csv.ts';
import type { ListEntry } from './entries.ts';

export interface ListToWrite {
  readonly title: string;
  readonly language: string;
  readonly words: readonly ListEntry[];
}

type FileBytes = Uint8Array<ArrayBuffer>;

/** No file is written that the reader would refuse. */
function withinLimit(text: string): Result<FileBytes> {
  const bytes = new TextEncoder().encode(text);
  if (bytes.length <= LIMITS.wordListBytes) return ok(bytes);
  return fail('lists.problem.exportTooLarge', { megabytes: LIMITS.wordListBytes / MEGABYTE });
}

/** `locale` is that of the spreadsheet that will open it: by default, the device's. */
export function makeCsv({ words }: ListToWrite, locale?: string): Result<FileBytes> {
  const columns = (['word', 'hint', 'section'] as const).filter(
    (column) => column !== 'section' || words.some(({ section }) => section),
  );
  const rows = words.map((entry) => columns.map((column) => entry[column] ?? ''));
  const text = csvText([columns, ...rows], locale);
  // Plain headings over quoted cells are how the reader knows the file for Parlour's own.
  return withinLimit(text.replace(/^.*/, (headings) => headings.replaceAll('"', '')));
}

function element(name: string, text: string): string {
  const escaped = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
  return `<${name}>${escaped}</${name}>`;
}

function kvtmlEntry({ word, hint }: ListEntry, id: number): string {
  const content = element('text', word) + (hint && element('comment', hint));
  return `    <entry id="${id}"><translation id="0">${content}</translation></entry>`;
}

/** KHangMan reads a word from `text` and its hint from `comment`, of the entries in a lesson. */
export function makeKvtml({ title, language, words }: ListToWrite): Result<FileBytes> {
  return withinLimit(`<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE kvtml PUBLIC "kvtml2.dtd" "http://edu.kde.org/kvtml/kvtml2.dtd">
<kvtml version="2.0">
  <information>
    <generator>Parlour</generator>
    ${element('title', title)}
  </information>
  <identifiers>
    <identifier id="0">${element('name', language)}${element('locale', language.replaceAll('-', '_'))}</identifier>
  </identifiers>
  <entries>
${words.map(kvtmlEntry).join('\n')}
  </entries>
  <lessons>
    <container>
      ${element('name', title)}
      <inpractice>true</inpractice>
      ${words.map((_, id) => `<entry id="${id}"/>`).join('')}
    </container>
  </lessons>
</kvtml>
`);
}
