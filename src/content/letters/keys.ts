import { SCRIPT_LANGUAGES } from './alphabet-table.ts';
import { alphabetOf } from './alphabet.ts';
import { cellsOf, isLetter } from './cells.ts';
import { foldingFor, type Accents, type KeyOf } from './folding.ts';

/** The most keys that a list may bring the keyboard to. Its rarer letters are shown instead. */
const MOST_KEYS = 120;
/** In a script with no alphabet here, a letter hides among this many neighbours in Unicode. */
const NEIGHBOURS = 16;

/**
 * The on-screen keys for a list: the language's alphabet, then whatever else the list needs.
 * They are the same for every word of the list, so they give none away.
 */
export function keysFor(language: string, accents: Accents, words: Iterable<string>): string[] {
  const keyOf = foldingFor(language, accents);
  const own = alphabetKeys(language, accents, keyOf);
  const used = keysByUse(words, keyOf);
  const strangers = used.filter((key) => !own.includes(key));
  const fromScripts = scriptKeys(strangers, keyOf);
  // A list in another script altogether has no use for the language's own keys.
  const isForeign = fromScripts.length > 0 && !sharesScript(own, used, keyOf);
  const keys = new Set(isForeign ? fromScripts : [...own, ...fromScripts]);
  const room = Math.max(0, MOST_KEYS - keys.size);
  const others = strangers.filter((key) => !keys.has(key)).slice(0, room);
  return [...keys, ...others.sort()];
}

/**
 * The keys for a word that has no list: the language's alphabet. Only if that reaches none of
 * its letters does the word have a say, and then it shows no more than its script.
 */
export function keysForLoneWord(language: string, accents: Accents, word: string): string[] {
  const keyOf = foldingFor(language, accents);
  const own = alphabetKeys(language, accents, keyOf);
  const used = keysByUse([word], keyOf);
  if (used.some((key) => own.includes(key))) return own;
  const fromScripts = scriptKeys(used, keyOf);
  if (used.some((key) => fromScripts.includes(key))) return fromScripts;
  return [...new Set([...used, ...used.flatMap(neighboursOf).map(keyOf)])].sort();
}

function alphabetKeys(language: string, accents: Accents, keyOf: KeyOf): string[] {
  const { letters, accented } = alphabetOf(language);
  return [...new Set([...letters, ...(accents === 'exact' ? accented : [])].map(keyOf))];
}

/** The whole alphabet of each script that these keys belong to. */
function scriptKeys(keys: readonly string[], keyOf: KeyOf): string[] {
  const alphabets = SCRIPT_LANGUAGES.map((language) => alphabetOf(language).letters).filter(
    (letters) => keys.some((key) => letters.includes(key)),
  );
  return [...new Set(alphabets.flat().map(keyOf))];
}

function sharesScript(own: readonly string[], used: readonly string[], keyOf: KeyOf): boolean {
  return [...used, ...scriptKeys(used, keyOf)].some((key) => own.includes(key));
}

/** The keys that these words need, commonest first. */
function keysByUse(words: Iterable<string>, keyOf: KeyOf): string[] {
  const counts = new Map<string, number>();
  for (const word of words) {
    for (const { text } of cellsOf(word).filter((cell) => cell.isLetter)) {
      counts.set(keyOf(text), (counts.get(keyOf(text)) ?? 0) + 1);
    }
  }
  return [...counts].sort(([, a], [, b]) => b - a).map(([key]) => key);
}

function neighboursOf(key: string): string[] {
  const first = Math.floor((key.codePointAt(0) ?? 0) / NEIGHBOURS) * NEIGHBOURS;
  const run = Array.from({ length: NEIGHBOURS }, (_, step) => String.fromCodePoint(first + step));
  return run.filter(isLetter);
}
