import { TELLTALES } from '../languages.ts';

/** Pages with two bytes a character, each with its everyday characters and how far to trust them. */
const WIDE_PAGES: readonly (readonly [page: string, everyday: RegExp, weight: number])[] = [
  ['euc-kr', /[가-힣]/, 0.74],
  // Shift JIS is tried twice, since kana are far surer than characters shared with Chinese.
  ['shift_jis', /[、-ヿ一-鿿]/, 0.7],
  ['shift_jis', /[ぁ-ヿ]/, 1.2],
  ['gbk', /[、-】一-鿿！-？]/, 0.72],
  ['big5', /[、-】一-鿿！-？]/, 0.68],
];

export const CODE_PAGES: readonly string[] = [
  ...new Set([...TELLTALES.map(([, page]) => page), ...WIDE_PAGES.map(([page]) => page)]),
];

/** Signs of the wrong page: a capital or a symbol inside a word, mixed scripts, a run of accents. */
const GARBLED =
  /\p{Ll}(?![A-Z])\p{Lu}|\p{L}(?![ -~’´–—…·])[\p{S}\p{N}\p{P}]\p{L}|[a-z](?!\p{sc=Latin})\p{L}|(?!\p{sc=Latin})\p{L}[a-z]|(?:(?![a-zA-Z])\p{sc=Latin}){3}|[\x80-\x9f\ufffd]|[ךםןףץς]\p{L}/gu;
const PUNCTUATION = /[‘’“”„«»–—…•€£°¡¿\u00a0]/;

export function decodeAs(encoding: string, bytes: Uint8Array): string {
  const decoder = new TextDecoder(encoding);
  // Unless it is streaming, Node reads windows-1252 as Latin-1 and loses œ, € and curly quotes.
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}

/** How much a text reads like a language whose characters have these weights; 1 at best. */
function likeness(text: string, weigh: (character: string) => number): number {
  const marked = text.match(/[^\0-\x7f]/g) ?? [];
  const sum = marked.reduce((total, one) => total + (PUNCTUATION.test(one) ? 0.8 : weigh(one)), 0);
  return (sum - 2 * (text.match(GARBLED)?.length ?? 0)) / Math.max(1, marked.length);
}

function byRank(letters: string): (character: string) => number {
  return (character) => {
    const rank = Math.max(letters.indexOf(character), letters.indexOf(character.toLowerCase()));
    return rank < 0 ? 0 : 1 - rank / 50;
  };
}

/** The page in which the bytes read most like one language. Lists are too short for n-gram detectors. */
export function guessCodePage(bytes: Uint8Array): string {
  const from = Math.max(0, bytes.findIndex((byte) => byte > 0x7f) - 20);
  const sample = bytes.subarray(from, from + 4096);
  const scores = [
    ...TELLTALES.map(([language, page, letters]) => ({
      page,
      // Western Europe's page is by far the commonest, so it wins a near tie. But Turkish
      // read in it looks Icelandic, and is the likelier of the two.
      score:
        likeness(decodeAs(page, sample), byRank(letters)) +
        (page.endsWith('1252') && language !== 'is' ? 0.1 : 0),
    })),
    ...WIDE_PAGES.map(([page, everyday, weight]) => ({
      page,
      score: likeness(decodeAs(page, sample), (one) => (everyday.test(one) ? weight : 0)),
    })),
  ];
  return scores.reduce((best, next) => (next.score > best.score ? next : best)).page;
}
