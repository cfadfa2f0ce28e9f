import { placesOf } from '../../content/letters/places.ts';
import { keyOfFor, type HangmanView } from './rules.ts';

/** A word as the key for each of its places. What is not a letter stands for itself. */
export type Spelling = readonly string[];

const spelt = new WeakMap<readonly string[], Map<string, readonly Spelling[]>>();

/** A list's words as this game folds them, each once. A long list is folded only once. */
export function spellingsOf(words: readonly string[], view: HangmanView): readonly Spelling[] {
  const folding = `${view.language} ${view.accents} ${view.letters}`;
  const byFolding = spelt.get(words) ?? new Map<string, readonly Spelling[]>();
  const spellings = byFolding.get(folding) ?? spell(words, view);
  spelt.set(words, byFolding.set(folding, spellings));
  return spellings;
}

function spell(words: readonly string[], view: HangmanView): Spelling[] {
  const keyOf = keyOfFor(view);
  const all = words.map((word) => placesOf(word, view.letters).map(({ text }) => keyOf(text)));
  return [...new Map(all.map((spelling) => [spelling.join(' '), spelling])).values()];
}

/** The pattern as a spelling, with `null` for each hidden letter. */
export function shownKeys(view: HangmanView): (string | null)[] {
  const keyOf = keyOfFor(view);
  return view.cells.map(({ text }) => (text === null ? null : keyOf(text)));
}

/** The words that would have looked just like this after the same guesses. */
export function fitting(spellings: readonly Spelling[], view: HangmanView): Spelling[] {
  const shown = shownKeys(view);
  const live = new Set(view.keys.filter((key) => !view.spent.includes(key)));
  // With `oneAtATime`, a letter is uncovered from the left, so none of it is hidden before the last
  // one shown.
  const lastFound = new Map(
    shown.flatMap((key, place) => (view.cells[place]?.given ? [] : [[key, place] as const])),
  );
  const mayHide = (key: string, place: number): boolean =>
    live.has(key) && place > (lastFound.get(key) ?? -1);
  return spellings.filter(
    (spelling) =>
      spelling.length === shown.length &&
      spelling.every((key, place) =>
        shown[place] === null ? mayHide(key, place) : shown[place] === key,
      ),
  );
}
