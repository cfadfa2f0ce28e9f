import { LIMITS, MEGABYTE } from '../../engine/limits.ts';
import { fail, ok, type Result } from '../../engine/result.ts';
import { guardFormula } from './formulas.ts';
import type { ListWord, WordList } from './list.ts';

type FileBytes = Uint8Array<ArrayBuffer>;

/** No file is written that the reader would refuse. */
function withinLimit(text: string): Result<FileBytes> {
  const bytes = new TextEncoder().encode(text);
  if (bytes.length <= LIMITS.wordListBytes) return ok(bytes);
  return fail('lists.problem.exportTooLarge', { megabytes: LIMITS.wordListBytes / MEGABYTE });
}

export function csvCell(text: string): string {
  return `"${guardFormula(text).replaceAll('"', '""')}"`;
}

/** The byte-order mark is what makes Excel read UTF-8. */
export function makeCsv({ words }: WordList): Result<FileBytes> {
  const rows = words.map(({ word, hint }) => `${csvCell(word)},${csvCell(hint)}\r\n`);
  return withinLimit(`\ufeffword,hint\r\n${rows.join('')}`);
}

function element(name: string, text: string): string {
  const escaped = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
  return `<${name}>${escaped}</${name}>`;
}

function kvtmlEntry({ word, hint }: ListWord, id: number): string {
  const content = element('text', word) + (hint && element('comment', hint));
  return `    <entry id="${id}"><translation id="0">${content}</translation></entry>`;
}

/** KHangMan reads a word from `text` and its hint from `comment`, of the entries in a lesson. */
export function makeKvtml({ title, language, words }: WordList): Result<FileBytes> {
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
