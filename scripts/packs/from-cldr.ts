import { visible } from '../../src/content/letters/cells.ts';
import {
  CATEGORY_IDS,
  type Category,
  type CategoryId,
  type PackEntry,
  type Pack,
} from '../../src/content/packs/pack.ts';
import {
  calendarNames,
  correctionsFor,
  displayNames,
  emojiNames,
  numberRules,
  type Names,
} from './cldr.ts';
import { spell } from './numbers.ts';
import { emojiOf, flagId, pictureId } from './pictures.ts';
import { playableIn } from './playable.ts';
import {
  COUNTRIES,
  DESCRIBED,
  itemsOf,
  NUMBERS,
  PICTURED,
  RETIRED,
  TONGUES,
  LEAST_CHECKED,
} from './subjects.ts';

/** A category with fewer words than this is over too soon to be offered. */
const FEWEST_WORDS = 5;

export function packFromCldr(language: string): Pack {
  const candidates = candidatesFor(language);
  const isPlayable = playableIn(language);
  const seen = new Set<string>();
  const isNew = ({ word }: PackEntry): boolean => seen.size < seen.add(word.toLowerCase()).size;
  const categories = CATEGORY_IDS.map((id): Category => {
    const entries = candidates(id).map((entry) => ({ ...entry, word: tidy(entry.word) }));
    return { id, words: entries.filter(isPlayable).filter(isNew) };
  });
  return {
    language,
    name: languageName(language, language),
    categories: categories.filter(({ words }) => words.length >= FEWEST_WORDS),
  };
}

/** A pack's name in some language. A variant is told apart in brackets. */
export function languageName(language: string, inLanguage: string): string {
  const names = displayNames(inLanguage, 'languages');
  const variant = VARIANTS[language];
  const name = names[variant ? language.slice(0, 2) : language] ?? language;
  const capitalised = name.replace(/^\P{Script=Georgian}/u, (first) => first.toUpperCase());
  return variant ? `${capitalised} (${variant[inLanguage === 'en' ? 1 : 0]})` : capitalised;
}

const VARIANTS: Readonly<Record<string, readonly [own: string, english: string]>> = {
  pt: ['Brasil', 'Brazil'],
  'pt-PT': ['Portugal', 'Portugal'],
  'sr-Latn': ['latinica', 'Latin'],
};

export function numberEntries(language: string): PackEntry[] {
  const rules = numberRules(language);
  const corrections = correctionsFor(language);
  return NUMBERS.map((number) => ({
    word: corrections[number] ?? spell(number, rules),
    hint: String(number),
  }));
}

function candidatesFor(language: string): (id: CategoryId) => PackEntry[] {
  const names = emojiNames(language);
  const corrections = correctionsFor(language);
  const corrected = (word: string): string => corrections[word] ?? word;
  const retired = itemsOf(RETIRED);
  return (id) => {
    if (id === 'numbers') return numberEntries(language);
    if (id === 'calendar') return calendarEntries(language, corrected);
    if (id === 'countries' || id === 'languages') {
      const entries = id === 'countries' ? countryEntries(language) : tongueEntries(language);
      return entries.map((entry) => ({ ...entry, word: corrected(entry.word) }));
    }
    const subjects = PICTURED[id]?.split(/\s+/).filter((subject) => !retired.includes(subject));
    return (subjects ?? []).map((subject) => ({
      word: corrections[subject] ?? nounFor(subject, names, language),
      picture: pictureId(subject),
    }));
  };
}

/** CLDR's name for a picture, or '' if it is likely to be a description. */
function nounFor(subject: string, names: Names, language: string): string {
  const name = names[emojiOf(pictureId(subject))] ?? '';
  const isDescribed = /^(wo)?man-/.test(subject) || itemsOf(DESCRIBED).includes(subject);
  if (!isDescribed)
    return name.includes(' ') && itemsOf(LEAST_CHECKED).includes(language) ? '' : name;
  // Where “cat face” is one word, its ending gives away the other heads.
  const compounds = [names['🐱'], names['🐶'], names['🐵']].filter((face) => !face?.includes(' '));
  const isHead = compounds.some((face) => face && name.endsWith(face.slice(-3)));
  return isHead || /[ -]/.test(name) ? '' : name;
}

function countryEntries(language: string): PackEntry[] {
  const names = displayNames(language, 'territories');
  return itemsOf(COUNTRIES).map((code) => ({ word: names[code] ?? '', picture: flagId(code) }));
}

function tongueEntries(language: string): PackEntry[] {
  const names = displayNames(language, 'languages');
  return itemsOf(TONGUES).map((tag) => ({
    word: names[tag.slice(0, 2)] ?? '',
    picture: flagId(tag.slice(3)),
  }));
}

/** A month's or a day's hint is its place between its neighbours: “lundi … mercredi”. */
function calendarEntries(language: string, corrected: (name: string) => string): PackEntry[] {
  return (['days', 'months'] as const).flatMap((kind) =>
    calendarNames(language, kind)
      .map(corrected)
      .map((word, index, all) => ({
        word,
        hint: `${all.at(index - 1)} … ${all[(index + 1) % all.length]}`,
      })),
  );
}

function tidy(word: string): string {
  // A joiner is part of the spelling in Persian and in Indian scripts; a soft hyphen is not.
  return /[\u200c\u200d]/.test(word)
    ? word.normalize('NFC').replace(/\u200c(?= |$)/g, '')
    : visible(word).replace(/\s+/g, ' ');
}
