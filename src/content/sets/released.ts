// Reads sets in the links, homework and files of earlier releases. These readers stay for ever.
import * as v from 'valibot';
import { madeAt } from '../../data/merges.ts';
import { deckSchema } from '../../data/older/format-1.ts';
import { fingerprint } from '../../engine/hash.ts';
import { LONGEST_TITLE } from '../../engine/limits.ts';
import { tidy } from '../lists/entries.ts';
import { parseLanguage } from '../lists/languages.ts';
import { decodeSet, SET_FORMAT, type SetCopy } from './encoding.ts';
import { LONGEST_TEXT, makeItem, parseMediaRef, storedMediaId, wordId } from './set.ts';
import type { Item, ItemSet } from './set.ts';
import { UNFRAMED } from './stored-item.ts';

function bundled(picture: string | undefined): string {
  const kind = parseMediaRef(picture ?? '')?.kind;
  return picture && (kind === 'deck' || kind === 'emoji') ? picture : '';
}

/** The id of a set from a link of format 1, which held none. It comes from what the link held. */
export function contentId({ title, language, items }: Omit<ItemSet, 'id'>): string {
  const rows = items
    .filter(({ word, picture }) => word ?? bundled(picture))
    .map(({ word = '', hint = '', picture, section = '', talk = '' }) => {
      const row = [word, hint, bundled(picture), section, talk];
      return row.slice(0, Math.max(2, row.findLastIndex(Boolean) + 1));
    });
  return fingerprint([title, language, rows]);
}

/** Any other id is longer, or has a dash. */
export function isContentId(id: string): boolean {
  return /^[a-z\d]{14}$/.test(id);
}

/** Each word is `[word, hint, picture, section, talk]`, less the blanks at the end. */
const linkSchema = v.object({
  format: v.number(),
  title: v.string(),
  language: v.string(),
  words: v.array(v.array(v.string())),
});

function itemsIn(rows: readonly (readonly string[])[]): Item[] {
  const items = new Map<string, Item>();
  for (const row of rows) {
    const [word = '', hint, named, section, talk] = row.slice(0, 5).map(tidy);
    const picture = bundled(named);
    if ((!word && !picture) || word.length > LONGEST_TEXT) continue;
    const first = items.get(wordId(word));
    // Two items may share a word, as two pictures of a cat do.
    const id = first ? fingerprint([word, hint ?? '', picture]) : wordId(word);
    const isRepeat =
      first && (first.hint ?? '') === (hint ?? '') && (first.picture ?? '') === picture;
    if (!isRepeat) items.set(id, makeItem(id, { word, hint, picture, section, talk }));
  }
  return [...items.values()];
}

/** It has no times, so any edit outlasts it. */
export function fromReleasedLink(json: unknown): SetCopy | undefined {
  if (!v.is(linkSchema, json)) return undefined;
  const [title, language] = [
    tidy(json.title.slice(0, LONGEST_TITLE)),
    parseLanguage(json.language),
  ];
  const content = language ? { title, language, items: itemsIn(json.words) } : undefined;
  return content && decodeSet({ format: SET_FORMAT, id: contentId(content), ...content });
}

/** Each word is `[word, hint, picture, voice]`, less the blanks at the end. */
export const homeworkWordsSchema = v.omit(linkSchema, ['format']);

export function fromReleasedHomework({
  words,
  ...names
}: v.InferOutput<typeof homeworkWordsSchema>): Omit<ItemSet, 'id'> {
  const media = (ref = ''): string => (parseMediaRef(ref) ? ref : '');
  const items = words.map(([word, hint, picture, voice], place) =>
    makeItem(String(place), { word, hint, picture: media(picture), voice: media(voice) }),
  );
  return { ...names, items };
}

const editedAt = v.pipe(
  v.number(),
  v.transform((time) => Math.max(0, time)),
);

const fileSchema = v.looseObject({
  format: v.literal(2),
  editedAt,
  items: v.array(v.looseObject({ editedAt, picture: v.optional(v.string()) })),
});

/** Format 1's `deck.json` as format 2's `set.json`. */
function fromDeck({ photos, changedAt, ...head }: v.InferOutput<typeof deckSchema>): object {
  const items = photos.map(({ id, caption }) => {
    return { id, word: caption.trim(), picture: `photo:1:${id}`, editedAt: changedAt };
  });
  return { ...head, format: 2, language: '', editedAt: changedAt, items };
}

/** An item had one time, which framing its photo moved too. */
export function fromReleasedFile(json: { format?: unknown } | null): SetCopy | undefined {
  const isDeck = json?.format === 1 && v.is(deckSchema, json);
  const file = v.safeParse(fileSchema, isDeck ? fromDeck(json) : json, { abortEarly: true });
  if (!file.success) return undefined;
  const framings = file.output.items.flatMap(({ picture, editedAt: at }) => {
    const id = storedMediaId(picture);
    return id ? [[id, { ...UNFRAMED, at }] as const] : [];
  });
  return decodeSet({
    ...file.output,
    format: SET_FORMAT,
    times: madeAt(file.output.editedAt),
    items: file.output.items.map((item) => ({ ...item, times: madeAt(item.editedAt) })),
    framings: Object.fromEntries(framings),
  });
}
