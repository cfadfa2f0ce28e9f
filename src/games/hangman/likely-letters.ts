import type { Spelling } from './candidates.ts';

type Shown = readonly (string | null)[];

/** Stands beyond either end of a word. */
const EDGE = ' ';
/** How many sightings a guess from less context is worth. */
const PRIOR_WEIGHT = 4;
/** With no list at all, common letters of the Latin, Cyrillic and Greek scripts come first. */
const COMMON = 'eaiorntslucmdphgbkyfvwоаеиінртслвкмαοειτνρσκ';

/**
 * For a word that the list lacks: the chance that each key is hidden somewhere, judged by which
 * letters the list's words have beside the neighbours that are showing.
 */
export function letterChances(
  spellings: readonly Spelling[],
  shown: Shown,
  keys: readonly string[],
): number[] {
  const overall = blend(keys.map(commonness), tally(spellings, keys, null, null));
  let absent = keys.map(() => 1);
  for (const [place, key] of shown.entries()) {
    if (key !== null) continue;
    const [before, after] = [neighbour(shown, place - 1), neighbour(shown, place + 1)];
    const left = blend(overall, tally(spellings, keys, before, null));
    const right = blend(overall, tally(spellings, keys, null, after));
    const either = keys.map((_, at) => ((left[at] ?? 0) * (right[at] ?? 0)) / (overall[at] ?? 1));
    const shares = blend(either, tally(spellings, keys, before, after));
    absent = absent.map((chance, at) => chance * (1 - (shares[at] ?? 0)));
  }
  return absent.map((chance) => 1 - chance);
}

function commonness(key: string): number {
  return 1 / (5 + (COMMON.includes(key) ? COMMON.indexOf(key) : 2 * COMMON.length));
}

function neighbour(shown: Shown, place: number): string | null {
  const key = shown[place];
  return key === undefined ? EDGE : key;
}

/** How often each key stands between these neighbours. `null` is any neighbour. */
function tally(
  spellings: readonly Spelling[],
  keys: readonly string[],
  before: string | null,
  after: string | null,
): number[] {
  const counts = new Map<string, number>();
  for (const spelling of spellings) {
    spelling.forEach((key, place) => {
      if (before !== null && before !== neighbour(spelling, place - 1)) return;
      if (after !== null && after !== neighbour(spelling, place + 1)) return;
      counts.set(key, (counts.get(key) ?? 0) + 1);
    });
  }
  return keys.map((key) => counts.get(key) ?? 0);
}

/** Counts as shares, leaning on the prior where they are few. */
function blend(prior: readonly number[], counts: readonly number[]): number[] {
  const [priorTotal, total] = [sum(prior), sum(counts)];
  return counts.map(
    (count, at) =>
      (count + (PRIOR_WEIGHT * (prior[at] ?? 0)) / priorTotal) / (total + PRIOR_WEIGHT),
  );
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
