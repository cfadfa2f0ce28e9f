import { parseLeave } from '../../engine/leaving.ts';
import type { Progress, Seen } from '../analysis.ts';
import { fitting, spellingsOf } from './candidates.ts';
import { advise, weigh } from './coach.ts';
import { keyOfFor, type HangmanView } from './rules.ts';

export interface Guess {
  /** The key played, or `undefined` when the time ran out. */
  readonly letter: string | undefined;
  readonly hit: boolean;
  readonly isOwn: boolean;
  /** The letter that would have told most, unless the one played told as much. */
  readonly better: string | undefined;
}

export interface Findings {
  /** How many words of the list fitted at the start, and after each guess. */
  readonly fitting: readonly number[];
  readonly guesses: readonly Guess[];
}

function betterThan(
  letter: string,
  view: HangmanView,
  words: readonly string[],
): string | undefined {
  // With no limit on misses, the coach never trades what a letter tells for safety.
  const best = advise({ ...view, maxMisses: null }, words).letter;
  if (best === undefined || best === letter) return undefined;
  const fits = fitting(spellingsOf(words, view), view);
  if (fits.length === 0) return best;
  const [played, ideal] = [weigh(letter, fits, view), weigh(best, fits, view)];
  return played.chance > 0 && played.bits >= ideal.bits - 1e-9 ? undefined : best;
}

/** The places in a log of all but the moves by which a seat left. */
export function guessesIn(moves: readonly string[]): number[] {
  return moves.flatMap((move, index) => (parseLeave(move) === undefined ? index : []));
}

export function analyse(
  { views, moves, others }: Seen<HangmanView>,
  words: readonly string[],
  onProgress: Progress,
): Findings {
  const places = guessesIn(moves);
  const guesses = places.map((index): Guess => {
    onProgress(index / moves.length);
    const [before, after] = views.slice(index, index + 2) as [HangmanView, HangmanView];
    const typed = moves[index]?.trim().split(' ')[1];
    const letter = typed && keyOfFor(before)(typed);
    const hit = letter !== undefined && after.misses === before.misses;
    const isOwn = !others.has(index);
    return {
      letter,
      hit,
      isOwn,
      better: isOwn ? betterThan(letter ?? '', before, words) : undefined,
    };
  });
  const shown = views.filter((_, count) => count === 0 || places.includes(count - 1));
  return { guesses, fitting: shown.map((view) => fitting(spellingsOf(words, view), view).length) };
}

/** Each miss where another letter would have told more, and the guess that left a single word. */
export function momentsOf({ guesses, fitting }: Findings): number[] {
  return guesses.flatMap(({ hit, isOwn, better }, index) => {
    const singledOut = isOwn && fitting[index + 1] === 1 && fitting[index] !== 1;
    return singledOut || (!hit && better !== undefined) ? [index + 1] : [];
  });
}
