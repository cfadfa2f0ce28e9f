import { isHeadingRow } from './headings.ts';
import { share } from './table.ts';

/** `dash` is "word - hint" and "word: hint"; `line` is a word a line; in `list`, every comma parts two words. */
export const SEPARATORS = ['tab', 'semicolon', 'comma', 'dash', 'line', 'list'] as const;
export type Separator = (typeof SEPARATORS)[number];

/** A hyphen needs a space after it, so that "well-known" stays whole; 10:30 and http:// stay too. */
export const DASH =
  /\s[-=](?:\s|$)|(?<=\p{L})-\s(?=\p{L})|\s--\s|\s[–—]|—|–\s|[：，]|:(?![\d/])|(?<=\p{L}):(?=\d)/u;

export interface Guess {
  readonly separator: Separator;
  /** A line that could fairly be read another way. */
  readonly unclear?: string;
}

/** A line without what is quoted or in brackets, where a separator is only punctuation. */
function bare(line: string): string {
  return line.replace(/"[^"]*"|\([^()]*\)/g, 'x').trim();
}

/** The separator that a line would choose by itself. */
function voteOf(line: string): Separator {
  if (line.includes('\t')) return 'tab';
  const dash = line.search(DASH);
  const before = dash < 0 ? line : line.slice(0, dash);
  if (before.includes(';') && !/^[^;]*,\S/.test(before)) return 'semicolon';
  if (/,(?! )/.test(before) || (dash < 0 && before.includes(','))) return 'comma';
  return dash < 0 ? 'line' : 'dash';
}

function items(line: string): string[] {
  return line.split(/[,;\t，、،]/).filter((item) => item.trim() !== '');
}

/** Three or more short items, as in "cat, dog, polar bear". */
function isRun(line: string): boolean {
  const parts = items(line.slice(line.indexOf(':') + 1));
  return (
    parts.length > 2 &&
    share(parts, (part) => !/\S\s+\S/.test(part)) > 0.6 &&
    !/\s[-–—]\s/.test(line)
  );
}

function guessList(lines: readonly string[]): Guess | undefined {
  const [first = ''] = lines;
  if (lines.length === 1 && first.includes('\t')) {
    return isRun(first) ? { separator: 'list', unclear: first } : undefined;
  }
  if (lines.length === 1 && !DASH.test(first) && items(first).length > 1) {
    return { separator: 'list', unclear: items(first).length === 2 ? first : undefined };
  }
  const body = lines.length > 1 && items(first).length === 1 ? lines.slice(1) : lines;
  const [line = ''] = body;
  if (body.length === 1 && isRun(line) && !line.includes('\t')) {
    return { separator: 'list', unclear: line.includes(':') ? line : undefined };
  }
  const isWrapped =
    isRun(line) && body.every((one) => !/[,;]\S|[:\t]/.test(one)) && share(body, isRun) >= 0.5;
  return isWrapped ? { separator: 'list', unclear: line } : undefined;
}

function guessByHeadings(lines: readonly string[]): Guess | undefined {
  for (const line of lines.slice(0, 5)) {
    for (const [separator, mark] of [
      ['tab', '\t'],
      ['semicolon', ';'],
      ['comma', ','],
    ] as const) {
      const cells = line.replaceAll('"', '').split(mark);
      const fits = lines.length > 1 || cells.length === 2;
      if (fits && cells.length > 1 && isHeadingRow(cells)) return { separator };
    }
  }
  return undefined;
}

function guessByVote(lines: readonly string[]): Guess {
  const votes = lines.map(voteOf);
  const count = (separator: Separator): number => votes.filter((vote) => vote === separator).length;
  const separator = SEPARATORS.slice(0, 4).reduce((a, b) => (count(b) > count(a) ? b : a));
  if (count(separator) === 0) return { separator: 'line' };
  // In "to be, or not" among plain lines, the comma is more likely punctuation.
  const spaced = lines.filter((line) => /[,;] /.test(line));
  if (
    separator !== 'dash' &&
    separator !== 'tab' &&
    spaced.length >= count(separator) &&
    count(separator) * 2 <= count('line')
  ) {
    return { separator: 'line', unclear: spaced[0] };
  }
  const mark = { tab: /\t/, semicolon: /;/, comma: /,/ }[separator as string] ?? DASH;
  const rival = lines.find(
    (line, index) =>
      index > 0 && votes[index] !== 'line' && !mark.test(line) && !line.startsWith('# '),
  );
  const either = separator === 'dash' && share(lines, (line) => /^[^-–—:]*, /.test(line)) > 0.8;
  return { separator, unclear: rival ?? (either ? lines[0] : undefined) };
}

/** Guesses from a sample of lines, none of them empty. */
export function guessSeparator(sample: readonly string[]): Guess {
  const lines = sample.map(bare);
  const guess = guessByHeadings(sample) ?? guessList(lines) ?? guessByVote(lines);
  return { ...guess, unclear: guess.unclear && sample[lines.indexOf(guess.unclear)] };
}
