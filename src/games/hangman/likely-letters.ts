import type { Spelling } from './candidates.ts';

/** A key, or `null` for a hidden one, which matches any. */
type Neighbour = string | null;
type Shown = readonly Neighbour[];
/** How often each key stands between two neighbours, by `contextName`. */
type Contexts = Map<string, Map<string, number>>;

interface Gap {
  readonly before: Neighbour;
  readonly after: Neighbour;
  readonly count: number;
}

const counted = new WeakMap<readonly Spelling[], Contexts>();
/** A long list is judged by this many of its words. */
const SAMPLE_WORDS = 2000;
/** Stands beyond either end of a word. */
const EDGE = ' ';
/** The weight, in occurrences, given to the estimate that uses fewer neighbours. */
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
  const contexts = contextsIn(spellings);
  const tally = (before: Neighbour, after: Neighbour): number[] => {
    const counts = contexts.get(contextName(before, after));
    return keys.map((key) => counts?.get(key) ?? 0);
  };
  const overall = blend(keys.map(commonness), tally(null, null));
  const absent = keys.map(() => 1);
  for (const { before, after, count } of gapsIn(shown)) {
    const left = blend(overall, tally(before, null));
    const right = blend(overall, tally(null, after));
    const either = keys.map((_, at) => ((left[at] ?? 0) * (right[at] ?? 0)) / (overall[at] ?? 1));
    blend(either, tally(before, after)).forEach((share, at) => {
      absent[at] = (absent[at] ?? 1) * (1 - share) ** count;
    });
  }
  return absent.map((chance) => 1 - chance);
}

/** The hidden places. Those between the same neighbours are counted together. */
function gapsIn(shown: Shown): Iterable<Gap> {
  const gaps = new Map<string, Gap>();
  shown.forEach((key, place) => {
    if (key !== null) return;
    const [before, after] = [neighbour(shown, place - 1), neighbour(shown, place + 1)];
    const name = contextName(before, after);
    gaps.set(name, { before, after, count: (gaps.get(name)?.count ?? 0) + 1 });
  });
  return gaps.values();
}

function commonness(key: string): number {
  return 1 / (5 + (COMMON.includes(key) ? COMMON.indexOf(key) : 2 * COMMON.length));
}

function neighbour(shown: Shown, place: number): Neighbour {
  const key = shown[place];
  return key === undefined ? EDGE : key;
}

function contextName(before: Neighbour, after: Neighbour): string {
  return `${before}\n${after}`;
}

/** Counts a list once, however many guesses are asked for. */
function contextsIn(spellings: readonly Spelling[]): Contexts {
  const known = counted.get(spellings);
  if (known) return known;
  const contexts: Contexts = new Map();
  const add = (key: string, before: Neighbour, after: Neighbour): void => {
    const counts = contexts.get(contextName(before, after)) ?? new Map<string, number>();
    contexts.set(contextName(before, after), counts.set(key, (counts.get(key) ?? 0) + 1));
  };
  const step = Math.ceil(spellings.length / SAMPLE_WORDS);
  for (const spelling of spellings.filter((_, index) => index % step === 0)) {
    spelling.forEach((key, place) => {
      for (const before of [null, neighbour(spelling, place - 1)]) {
        for (const after of [null, neighbour(spelling, place + 1)]) add(key, before, after);
      }
    });
  }
  counted.set(spellings, contexts);
  return contexts;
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
