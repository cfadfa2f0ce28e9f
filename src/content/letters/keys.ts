import { SCRIPT_LANGUAGES } from './alphabet-table.ts';
import { alphabetOf, type LettersVersion } from './alphabet.ts';
import { isLetter } from './cells.ts';
import { EAST_ASIAN_ALPHABETS } from './east-asian.ts';
import { foldingFor, type Accents, type KeyOf } from './folding.ts';
import { placesOf } from './places.ts';

/** The most keys that a list may bring the keyboard to. Its rarer letters are shown instead. */
const MOST_KEYS = 120;
/** In a script with no alphabet here, each letter gets this many Unicode neighbours as decoy keys. */
const NEIGHBOURS = 16;

/**
 * The on-screen keys for a list: the language's alphabet, then whatever else the list needs.
 * They are the same for every word of the list, so they give none away.
 */
export function keysFor(
  language: string,
  accents: Accents,
  words: Iterable<string>,
  version?: LettersVersion,
): string[] {
  const keyOf = foldingFor(language, accents, version);
  const own = alphabetKeys(language, accents, version);
  const used = keysByUse(words, keyOf, version);
  const strangers = used.filter((key) => !own.includes(key));
  const fromScripts = scriptKeys(strangers, keyOf, version);
  // A list in another script altogether has no use for the language's own keys.
  const sharesScript = [...used, ...scriptKeys(used, keyOf, version)].some((key) =>
    own.includes(key),
  );
  const isForeign = fromScripts.length > 0 && !sharesScript;
  const keys = new Set(isForeign ? fromScripts : [...own, ...fromScripts]);
  const room = Math.max(0, MOST_KEYS - keys.size);
  const others = strangers.filter((key) => !keys.has(key)).slice(0, room);
  return [...keys, ...others.sort()];
}

/**
 * The keys for a word that has no list: the language's alphabet. If that has none of the word's
 * letters, the alphabet of the word's script is used, which gives away only the script.
 */
export function keysForLoneWord(
  language: string,
  accents: Accents,
  word: string,
  version?: LettersVersion,
): string[] {
  const keyOf = foldingFor(language, accents, version);
  const own = alphabetKeys(language, accents, version);
  const used = keysByUse([word], keyOf, version);
  if (used.some((key) => own.includes(key))) return own;
  const fromScripts = scriptKeys(used, keyOf, version);
  if (used.some((key) => fromScripts.includes(key))) return fromScripts;
  return [...new Set([...used, ...used.flatMap(neighboursOf).map(keyOf)])].sort();
}

function alphabetKeys(language: string, accents: Accents, version: LettersVersion): string[] {
  const keyOf = foldingFor(language, accents, version);
  const { letters, accented } = alphabetOf(language, version);
  return [...new Set([...letters, ...(accents === 'exact' ? accented : [])].map(keyOf))];
}

/** The whole alphabet of each script that these keys belong to. */
function scriptKeys(keys: readonly string[], keyOf: KeyOf, version: LettersVersion): string[] {
  const languages = [...SCRIPT_LANGUAGES, ...Object.keys(EAST_ASIAN_ALPHABETS)];
  const alphabets = languages
    .map((language) => alphabetOf(language, version).letters)
    .filter((letters) => keys.some((key) => letters.includes(key)));
  return [...new Set(alphabets.flat().map(keyOf))];
}

/** The keys that these words need, commonest first. */
function keysByUse(words: Iterable<string>, keyOf: KeyOf, version: LettersVersion): string[] {
  const counts = new Map<string, number>();
  for (const word of words) {
    for (const { text } of placesOf(word, version).filter((place) => place.isLetter)) {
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
