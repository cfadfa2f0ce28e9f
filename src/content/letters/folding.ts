import { alphabetOf, type Alphabet, type LettersVersion } from './alphabet.ts';
import { visible } from './cells.ts';
import { keyForm } from './east-asian.ts';

/** Whether a plain letter also reveals its accented forms, or each is guessed apart. */
export type Accents = 'ignore' | 'exact';

/** Gives the key that reveals a letter. Two letters are the same guess if their keys are. */
export type KeyOf = (letter: string) => string;

/** Marks that make another form of a letter. Vowel signs and points are never guessed separately. */
const RIDING_MARK = /(?![\u0300-\u036f\u0653-\u0655\u093c\u09bc\u0a3c\u3099\u309a])\p{M}/gu;
const DOTLESS_I_LANGUAGES = ['tr', 'az', 'crh', 'tt', 'kk'];

/** Shapes of one letter: final forms, and look-alikes that keyboards mix up. */
const SAME_LETTER = pairs('ςσ ךכ םמ ןנ ףפ ץצ');
const SAME_LETTER_IN = new Map([
  ['ro', pairs('şș ţț')],
  ['tr', pairs('șş')],
  ['ar', pairs('یي کك')],
  ['fa', pairs('يی ىی كک')],
  ['ur', pairs('يی ىی كک')],
]);

/** Accented letters that Unicode does not take apart, or whose plain form has an accent itself. */
const PLAIN = pairs('øo łl đd ħh ŧt ıi ŀl ٱا');
const PLAIN_IN = new Map([
  ['hu', pairs('őö űü')],
  ['fa', pairs('ئی')],
  ['ur', pairs('ئی')],
]);

export function foldingFor(language: string, accents: Accents, version?: LettersVersion): KeyOf {
  const alphabet = alphabetOf(language, version);
  const known = new Map<string, string>();
  return (letter) => {
    let key = known.get(letter);
    if (key === undefined) {
      key = exactForm(letter, alphabet.language);
      if (version) key = keyForm(key);
      if (accents === 'ignore') key = plainForm(key, alphabet);
      known.set(letter, key);
    }
    return key;
  };
}

/** A key as a capital, where that is still one letter: ß stays ß, and Turkish i becomes İ. */
export function capitalOf(key: string, language: string): string {
  if (key === 'i' && DOTLESS_I_LANGUAGES.includes(alphabetOf(language).language)) return 'İ';
  const capital = key.toUpperCase().normalize('NFC');
  // Georgian has capitals in Unicode, but not in its spelling.
  return /^\P{Script=Georgian}\p{M}*$/u.test(capital) ? capital : key;
}

function exactForm(letter: string, language: string): string {
  const written = withoutCompatibilityForm(visible(letter));
  const dotted = DOTLESS_I_LANGUAGES.includes(language) ? written.replace('I', 'ı') : written;
  const lower = dotted.replace('İ', 'i').toLowerCase().replace(RIDING_MARK, '').normalize('NFC');
  return SAME_LETTER_IN.get(language)?.get(lower) ?? SAME_LETTER.get(lower) ?? lower;
}

/** A full-width or presentation form is its ordinary letter, unless it stands for several. */
function withoutCompatibilityForm(letter: string): string {
  const ordinary = letter.normalize('NFKC');
  return /^\p{L}\p{M}*$/u.test(ordinary) ? ordinary : letter;
}

function plainForm(letter: string, { language, letters }: Alphabet): string {
  if (letters.includes(letter)) return letter;
  const [base = letter, ...marks] = letter.normalize('NFD');
  // A Hangul syllable comes apart into letters, not into a letter and its accents.
  if (marks.some((mark) => /\p{L}/u.test(mark))) return letter;
  const own = marks
    .map((mark) => (base + mark).normalize('NFC'))
    .find((form) => letters.includes(form));
  const plain = letters.includes(base) ? base : (PLAIN.get(base) ?? base);
  return PLAIN_IN.get(language)?.get(letter) ?? own ?? plain;
}

function pairs(text: string): Map<string, string> {
  return new Map(text.split(' ').map((pair) => [pair.charAt(0), pair.charAt(1)]));
}
