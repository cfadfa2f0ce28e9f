/** In menu order. Saves and settings hold these ids, so they are never renamed. */
export const CATEGORY_IDS = [
  'animals',
  'birds',
  'sea',
  'fruits',
  'vegetables',
  'food',
  'numbers',
  'colours',
  'calendar',
  'body',
  'clothes',
  'home',
  'school',
  'tools',
  'transport',
  'places',
  'nature',
  'space',
  'sports',
  'music',
  'jobs',
  'fantasy',
  'countries',
  'languages',
] as const;

export type CategoryId = (typeof CATEGORY_IDS)[number];

/** A word with at least one of its two kinds of hint. */
export interface PackEntry {
  readonly word: string;
  /** A phrase, or digits. */
  readonly hint?: string;
  /** A picture or a flag. Its id is its emoji's code points, which do not spell the word. */
  readonly picture?: string;
}

export interface Category {
  readonly id: CategoryId;
  readonly words: readonly PackEntry[];
}

export interface DailyEntry extends PackEntry {
  readonly category: CategoryId;
}

/** The words that daily puzzles were drawn from before a correction, up to and including a day. */
export interface PastDailies {
  readonly until: string;
  readonly pool: readonly DailyEntry[];
}

export interface Pack {
  /** A BCP 47 tag, which is also the pack's id. */
  readonly language: string;
  /** The language's name for itself. */
  readonly name: string;
  readonly categories: readonly Category[];
  /** The earliest first. */
  readonly pastDailies?: readonly PastDailies[];
}

/** A pack as the installer lists it. */
export interface PackListing {
  readonly language: string;
  readonly name: string;
  readonly englishName: string;
  readonly words: number;
  readonly categories: number;
  readonly bytes: number;
}

export interface PackIndex {
  readonly packs: readonly PackListing[];
  readonly pictureBytes: number;
  /** By path, for each file that a device can install. */
  readonly revisions?: Readonly<Record<string, string>>;
}

/** SVG text by picture id. All packs share one such file. */
export type Pictures = Readonly<Record<string, string>>;

export function entriesOf(pack: Pack): PackEntry[] {
  return pack.categories.flatMap(({ words }) => words);
}

/** The pack that suits a tag such as `pt-BR` or `nb`, among the languages given. */
export function closestLanguage(tag: string, languages: readonly string[]): string | undefined {
  const parts = tag.toLowerCase().split(/[-_]/);
  const wanted = parts.map((_, dropped) => parts.slice(0, parts.length - dropped).join('-'));
  if (parts[0] === 'no') wanted.push('nb');
  if (parts[0] === 'tl') wanted.push('fil');
  return wanted.flatMap((name) => languages.filter((other) => other.toLowerCase() === name))[0];
}
