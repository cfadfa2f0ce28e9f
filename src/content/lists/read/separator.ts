import { isHeadingRow } from './headings.ts';
import { NOTE, NUMBERED_HEADING } from './outline.ts';
import { share } from './table.ts';

/**
 * `dash` is any sign between a word and its hint, and `gap` is only space. `line` is a word a line,
 * and in `next-line` every second line is a hint. In `list` commas separate the words, and in
 * `space` spaces do.
 */
export const SEPARATORS = [
  'tab',
  'semicolon',
  'comma',
  'dash',
  'gap',
  'line',
  'next-line',
  'list',
  'space',
] as const;
export type Separator = (typeof SEPARATORS)[number];

export const DELIMITERS = { tab: '\t', semicolon: ';', comma: ',' } as const;
export const DELIMITED = ['tab', 'semicolon', 'comma'] as const;

/** A hyphen needs a space after it, so that "well-known" stays whole; 10:30 and http:// stay too. */
const DASH =
  /\s[-=](?:\s|$)|(?<=\p{L})-\s(?=\p{L})|\s--\s|\s[–—]|—|–\s|[：，]|:(?![\d/])|(?<=\p{L}):(?=\d)/u;
/** A run of signs that is no part of a word or a sentence. */
const SIGN = /(?<=[\p{L}\p{M}\p{N}.)?!] *)[-–—=<>:/\\|~#*_+→⇒➔]+(?= *[\p{L}\p{N}(¿¡])/u;
/** A hyphen is part of a word where the line has another sign. */
const INNER_HYPHEN = /(?<=\S)-(?=[\p{L}\d].*[^\p{L}\d -])/gu;
/** Lined-up columns, or the space before a pronunciation, a part of speech or another script. */
export const GAP =
  / {2,}| (?=\[.+\]|\/\S+\/|\(?(?:n|v[ti]?|adj|adv)\.\)? ?\S)|(?<=\p{sc=Latin}) (?=(?!\p{sc=Latin})\p{L})|(?<=(?!\p{sc=Latin})\p{L}) (?=\p{sc=Latin})/u;

export interface Guess {
  readonly separator: Separator;
  /** A line that could fairly be read another way. */
  readonly unclear?: string;
}

/** The lines that say most about the separator: not headings, and without quoted or bracketed text. */
function bare(sample: readonly string[]): Map<string, string> {
  const isHeading = (line: string): boolean =>
    /^#+ /.test(line) || NOTE.test(line) || (NUMBERED_HEADING.test(line) && !/[,;\t]/.test(line));
  const entries =
    share(sample, isHeading) > 0.5 ? sample : sample.filter((line) => !isHeading(line));
  return new Map(
    entries.map((line) => [line, line.replace(/"[^"]*"|\((?!\w{1,3}\.\))[^()]*\)/g, 'x').trim()]),
  );
}

/** The sign, such as -> or ::, that stands between the parts of nearly every line. */
function sharedSign(lines: readonly string[]): string | undefined {
  const signs = lines.map((line) => SIGN.exec(line.replace(INNER_HYPHEN, ''))?.[0]);
  return signs.slice(0, 5).find((sign) => sign && share(signs, (other) => other === sign) > 0.7);
}

/** What separates a word from its hint under the separator `dash`. */
export function dashIn(sample: readonly string[]): RegExp {
  const lines = [...bare(sample).values()];
  const sign = sharedSign(lines);
  const isUsual = !sign || (sign.length === 1 && share(lines, (line) => DASH.test(line)) > 0.5);
  return isUsual ? DASH : new RegExp(sign.replace(/[\\|*+]/g, '\\$&'));
}

/** The separator that a line would choose by itself. */
function voteOf(line: string, dash: RegExp): Separator {
  if (line.includes('\t')) return 'tab';
  const at = line.search(dash);
  const before = at < 0 ? line : line.slice(0, at);
  if (before.includes(';') && !/^[^;]*,\S/.test(before)) return 'semicolon';
  if (/,(?! )/.test(before) || (at < 0 && before.includes(','))) return 'comma';
  return at < 0 ? 'line' : 'dash';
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

function guessByHeadings(lines: readonly string[]): Guess | undefined {
  const separator = DELIMITED.find((name) =>
    lines.slice(0, 5).some((line) => {
      const cells = line.replaceAll('"', '').split(DELIMITERS[name]);
      return (lines.length > 1 || cells.length === 2) && isHeadingRow(cells);
    }),
  );
  return separator && { separator };
}

/** Several words on a line. */
function guessList(lines: readonly string[]): Guess | undefined {
  const [first = ''] = lines;
  if (
    share(lines, (line) => NUMBERED_HEADING.test(line) && /^[^,;\t]*:[^,;]+[,;]/.test(line)) > 0.6
  )
    return { separator: 'list' };
  if (lines.length === 1 && first.includes('\t'))
    return isRun(first) ? { separator: 'list', unclear: first } : undefined;
  const isLone = lines.length === 1 && !DASH.test(first);
  if (isLone && items(first).length > 1)
    return { separator: 'list', unclear: items(first).length === 2 ? first : undefined };
  if (isLone && /^([\p{L}\p{M}'’-]+ +){3,}[\p{L}\p{M}'’-]+$/u.test(first))
    return { separator: 'space', unclear: first };
  const body = lines.length > 1 && items(first).length === 1 ? lines.slice(1) : lines;
  const [line = ''] = body;
  if (body.length === 1 && isRun(line) && !line.includes('\t'))
    return { separator: 'list', unclear: line.includes(':') ? line : undefined };
  const isWrapped =
    isRun(line) && body.every((one) => !/[,;]\S|:.|\t/.test(one)) && share(body, isRun) >= 0.5;
  return isWrapped ? { separator: 'list', unclear: line } : undefined;
}

function guessByGap(lines: readonly string[]): Guess | undefined {
  const opensWithGap = (line: string): boolean => {
    const at = line.search(GAP);
    return (
      at > 0 &&
      /[\p{L}\p{M}]$/u.test(line.slice(0, at)) &&
      !/[,;:\t=|>–—]| -/.test(line.slice(0, at)) &&
      !/^ +[-–—=:|→]/.test(line.slice(at))
    );
  };
  return lines.length > 1 && share(lines, opensWithGap) > 0.6 ? { separator: 'gap' } : undefined;
}

/** Lines with the same number of words, three or more, which may be phrases or a grid of words. */
function isGrid(lines: readonly string[]): boolean {
  const widths = new Set(lines.map((line) => line.split(/ +/).length));
  return lines.length > 2 && widths.size === 1 && Math.min(...widths) > 2;
}

function guessByVote(lines: readonly string[], dash: RegExp): Guess {
  const votes = lines.map((line) => voteOf(line, dash));
  const count = (separator: Separator): number => votes.filter((vote) => vote === separator).length;
  const separator = SEPARATORS.slice(0, 4).reduce((a, b) => (count(b) > count(a) ? b : a));
  if (count(separator) === 0)
    return { separator: 'line', unclear: isGrid(lines) ? lines[0] : undefined };
  // A list of words such as "well-known" looks just like "cat-gato".
  if (separator === 'dash' && dash.source === '-')
    return { separator: 'line', unclear: lines.length > 2 ? lines[0] : undefined };
  // In "to be, or not" among plain lines, the comma is more likely punctuation.
  const spaced = lines.filter((line) => /[,;] /.test(line));
  const isPunctuation = spaced.length >= count(separator) && count(separator) * 2 <= count('line');
  if (separator !== 'dash' && separator !== 'tab' && isPunctuation)
    return { separator: 'line', unclear: spaced[0] };
  const mark = { tab: /\t/, semicolon: /;/, comma: /,/ }[separator as string] ?? dash;
  const rival = lines.find(
    (line, index) =>
      index > 0 && votes[index] !== 'line' && !mark.test(line) && !line.endsWith(':'),
  );
  const either = separator === 'dash' && share(lines, (line) => /^[^-–—:]*, /.test(line)) > 0.8;
  return { separator, unclear: rival ?? (either ? lines[0] : undefined) };
}

/** Guesses from a sample of lines, none of them empty. */
export function guessSeparator(sample: readonly string[]): Guess {
  const bared = bare(sample);
  const lines = [...bared.values()];
  const guess =
    guessByHeadings(sample) ??
    guessList(lines) ??
    guessByGap(lines) ??
    guessByVote(lines, dashIn(sample));
  return { ...guess, unclear: guess.unclear && [...bared.keys()][lines.indexOf(guess.unclear)] };
}
