import { tidy } from '../../content/lists/entries.ts';
import { excerpt, fail, ok, type Result } from '../../engine/result.ts';
import { MAX_NAME_LENGTH } from '../../data/players.ts';

const MOST_PUPILS = 100;

const exactly = new Intl.Collator('en', { sensitivity: 'accent', ignorePunctuation: true });
const loosely = new Intl.Collator('en', { sensitivity: 'base', ignorePunctuation: true });

/** Whoever a typed name means. Accents and a surname may be left out, where that fits only one. */
export function findByName<T extends { name: string }>(
  all: readonly T[],
  typed: string,
): T | undefined {
  const fits = [
    (name: string) => exactly.compare(name, typed) === 0,
    (name: string) => loosely.compare(name, typed) === 0,
    (name: string) => loosely.compare(name.split(' ')[0] ?? '', typed) === 0,
  ];
  return fits
    .map((fit) => all.filter(({ name }) => fit(name)))
    .find(({ length }) => length === 1)?.[0];
}

/** A pasted register: a name a line, numbered or not, or names between commas. */
export function parseNames(
  text: string,
  listed: readonly { name: string }[] = [],
): Result<string[]> {
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim());
  if (lines.length > 1 && lines.every((line) => /^[^,]+,[^,]*\p{L}[^,]*$/u.test(line))) {
    return fail('class.problem.surnames');
  }
  // Between a spreadsheet's cells, a tab joins the parts of one name.
  const parts = lines.flatMap((line) => line.split(lines.length > 1 ? /[,;،、]/ : /[,;،、\t]/));
  const names = parts
    .map((part) => tidy(part.replace(/^\s*(\d+[.):\s]|[-*•–]\s)/, '').replaceAll('\t', ' ')))
    .filter(Boolean);
  if (names.length + listed.length > MOST_PUPILS) {
    return fail('class.problem.tooMany', { most: MOST_PUPILS });
  }
  const taken = listed.map(({ name }) => name);
  for (const name of names) {
    const checked = checkName(name, taken);
    if (!checked.ok) return checked;
    taken.push(name);
  }
  return ok(names);
}

/** Refuses a name that is too long, or that another pupil has. */
export function checkName(name: string, taken: readonly string[]): Result<string> {
  const values = { name: excerpt(name), most: MAX_NAME_LENGTH };
  if (name.length > MAX_NAME_LENGTH) return fail('class.problem.longName', values);
  const isTaken = taken.some((other) => exactly.compare(other, name) === 0);
  return isTaken ? fail('class.problem.twice', values) : ok(name);
}
