import { ALPHABET_TABLE, SAME_ALPHABET } from './alphabet-table.ts';

export interface Alphabet {
  /** The row's name, or the bare language if it has no row. */
  readonly language: string;
  /** What the language counts as letters of their own, in its order. */
  readonly letters: readonly string[];
  /** Forms that have a key only when accents are typed. */
  readonly accented: readonly string[];
}

const rows = new Map(Object.entries(ALPHABET_TABLE));
const aliases = new Map(Object.entries(SAME_ALPHABET));

/** The alphabet of any BCP 47 tag. It is empty for a language that the table lacks. */
export function alphabetOf(tag: string): Alphabet {
  const [base = '', script] = tag.toLowerCase().split(/[-_@]/);
  const withScript = `${base}-${script?.replace('latin', 'latn')}`;
  const language = rows.has(withScript) ? withScript : (aliases.get(base) ?? base);
  const [letters = '', accented = ''] = (rows.get(language) ?? '').split(' ');
  return { language, letters: split(letters), accented: split(accented) };
}

function split(letters: string): string[] {
  return letters.normalize('NFC').match(/\p{L}\p{M}*/gu) ?? [];
}
