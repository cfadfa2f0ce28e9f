import { MOST_ROWS } from './table.ts';

interface Cell {
  readonly text: string;
  /** Where the delimiter or line end after it stands. */
  readonly end: number;
}

function pastSpaces(text: string, from: number, delimiter: string): number {
  let at = from;
  while (text[at] !== delimiter && (text[at] === ' ' || text[at] === '\t')) at++;
  return at;
}

function quotedCell(text: string, from: number, delimiter: string): Cell | undefined {
  const open = pastSpaces(text, from, delimiter);
  if (text[open] !== '"') return undefined;
  let close = text.indexOf('"', open + 1);
  while (close >= 0 && text[close + 1] === '"') close = text.indexOf('"', close + 2);
  if (close < 0) return undefined;
  const end = pastSpaces(text, close + 1, delimiter);
  if (end < text.length && text[end] !== delimiter && text[end] !== '\n') return undefined;
  return { text: text.slice(open + 1, close).replaceAll('""', '"'), end };
}

function plainCell(text: string, from: number, delimiter: string): Cell {
  let end = from;
  while (end < text.length && text[end] !== delimiter && text[end] !== '\n') end++;
  return { text: text.slice(from, end), end };
}

/**
 * Splits delimited text into rows. It forgives what typed lists have and CSV parsers do not: spaces
 * round a quoted cell, and a stray quote, which stays a character and swallows no lines.
 */
export function* splitCells(text: string, delimiter: string): Generator<string[]> {
  let row: string[] = [];
  for (let at = 0; at <= text.length;) {
    const cell = quotedCell(text, at, delimiter) ?? plainCell(text, at, delimiter);
    if (row.length <= MOST_ROWS) row.push(cell.text);
    at = cell.end + 1;
    if (text[cell.end] === delimiter && delimiter !== '\n') continue;
    yield row;
    row = [];
  }
}
