/** The letters beyond a to z that identify a language. Where several fit, the earlier row wins. */
const TELLTALES: readonly (readonly [language: string, letters: string])[] = [
  ['fr', 'éèêàçôîâûùïëœ'],
  ['de', 'üäößé'],
  ['es', 'óíáéñúü'],
  ['it', 'àèùòìé'],
  ['pt', 'ãçáéíóêõúâôà'],
  ['sv', 'äåöé'],
  ['da', 'åæøé'],
  ['nl', 'ëéïèöü'],
  ['ca', 'óàéíèòçúïü'],
  ['is', 'ðáíþóæöúéý'],
  ['pl', 'łęążóśćńź'],
  ['cs', 'íáěéřýčžšůúňťďó'],
  ['sk', 'áíýčéžšúťľôňäďóĺŕ'],
  ['hu', 'éáöóőüíúű'],
  ['hr', 'čšžćđ'],
  ['ro', 'ăţşîâțș'],
  ['tr', 'ıüşçğöâİ'],
  ['lt', 'ėšųįžąūčę'],
  ['lv', 'āēīšūņļžķģč'],
  ['et', 'äõüöšž'],
  ['ru', 'оаеинтсрлвкмдпуяыьгзбчйхжшюцщэфъё'],
  ['uk', 'оаниівтерсклудмпязьбгчхйжцшюїєщфґ'],
  ['sr', 'аиоенрстјувдкмлпзгбчшцћњжљхђфџ'],
  ['el', 'αοιετνρσκπμλυςηάίόέγήδωύχθφώβξζψϊΐϋ'],
  ['he', 'יוהלאמרתבשנעםדכחקפסןגטצזךףץ'],
  ['ar', 'اليمونرتبةعدسفهكقأحجشطصىخإزثضذغئءظؤآ'],
];

/** Scripts used mainly by one language. Kana comes before the characters shared with Chinese. */
const SCRIPTS = Object.entries({
  ja: /[\p{sc=Hiragana}\p{sc=Katakana}]/u,
  ko: /\p{sc=Hangul}/u,
  zh: /\p{sc=Han}/u,
  hi: /\p{sc=Devanagari}/u,
  pa: /\p{sc=Gurmukhi}/u,
  bn: /\p{sc=Bengali}/u,
  ta: /\p{sc=Tamil}/u,
  th: /\p{sc=Thai}/u,
  ka: /\p{sc=Georgian}/u,
  hy: /\p{sc=Armenian}/u,
});

/** The languages offered for a list. A file may name any other. */
export const LIST_LANGUAGES: readonly string[] = [
  ...'en af be bg cy eo eu fa fi ga gl id la mk ms nb sl sq sw ur vi'.split(' '),
  ...TELLTALES.map(([language]) => language),
  ...SCRIPTS.map(([language]) => language),
];

/** A BCP 47 tag from a locale as files write it, such as `pt_BR` or `sr@latin`. */
export function parseLanguage(locale: string): string | undefined {
  try {
    const tag = locale.trim().replace(/[@.].*/s, '');
    return Intl.getCanonicalLocales(tag.replaceAll('_', '-'))[0];
  } catch {
    return undefined;
  }
}

/** Guesses from the letters alone. Gives `usual`, the player's language, unless they rule it out. */
export function guessLanguage(words: readonly string[], usual: string): string {
  const sample = words.slice(0, 500);
  const script = SCRIPTS.find(
    ([, letters]) => sample.filter((word) => letters.test(word)).length * 4 > sample.length,
  );
  if (script) return script[0];
  const text = sample.join('').toLowerCase();
  const marked = text.match(/(?![a-z])\p{L}/gu) ?? [];
  const usualLetters = TELLTALES.find(([language]) => usual.startsWith(language))?.[1] ?? '';
  // A single borrowed word, such as café, must not decide the language.
  if (marked.length < 2 || marked.length * 12 < sample.length) {
    return /(?!\p{sc=Latin})\p{L}/u.test(usualLetters) ? 'en' : usual;
  }
  const fit = (letters: string): number => marked.filter((one) => letters.includes(one)).length;
  const best = TELLTALES.reduce((a, b) => (fit(b[1]) > fit(a[1]) ? b : a));
  return fit(best[1]) > fit(usualLetters) ? best[0] : usual;
}
