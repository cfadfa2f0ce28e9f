// `#/list/CODE`: a set's words and bundled pictures, in the address itself.
import * as v from 'valibot';
import { fingerprint } from '../../engine/hash.ts';
import { LONGEST_TITLE } from '../../engine/limits.ts';
import { makeCode, parseCode } from '../../engine/link.ts';
import { fail, ok, type Result } from '../../engine/result.ts';
import { parseShape } from '../../engine/shape.ts';
import { tidy } from '../lists/entries.ts';
import { parseLanguage } from '../lists/languages.ts';
import { LONGEST_TEXT, makeItem, parseMediaRef, wordId } from './set.ts';
import type { Item, ItemSet } from './set.ts';

export interface SharedSet {
  /** Its id comes from what it holds, so that a link which is opened twice gives one set. */
  readonly set: ItemSet;
  /** The id of the game that it opens in, or '' for the set's own page. */
  readonly game: string | undefined;
}

/** Rows are bare arrays, which keeps a QR code coarse enough to scan from the back of a room. */
const linkSchema = v.object({
  format: v.number(),
  game: v.optional(v.string()),
  title: v.string(),
  language: v.string(),
  words: v.array(v.array(v.string())),
});

function bundled(picture: string | undefined): string {
  const kind = parseMediaRef(picture ?? '')?.kind;
  return picture && (kind === 'deck' || kind === 'emoji') ? picture : '';
}

/** `[word, hint, picture, section, talk]`, less the blanks at the end. */
function rowsOf({ items }: Pick<ItemSet, 'items'>): string[][] {
  return items
    .filter(({ word, picture }) => word ?? bundled(picture))
    .map(({ word = '', hint = '', picture, section = '', talk = '' }) => {
      const row = [word, hint, bundled(picture), section, talk];
      return row.slice(0, row.findLastIndex(Boolean) + 1);
    });
}

/** The same for two sets whose links hold the same. */
export function contentId(set: Omit<ItemSet, 'id'>): string {
  const rows = rowsOf(set).map(([word, hint = '', ...more]) => [word, hint, ...more]);
  return fingerprint([set.title, set.language, rows]);
}

export function makeSetCode({ set, game }: SharedSet): Result<string> {
  const words = rowsOf(set);
  if (words.length === 0) return fail('lists.problem.noWords');
  return makeCode({ format: 1, game, title: set.title, language: set.language, words });
}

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

export function parseSetCode(code: string): Result<SharedSet> {
  const json = parseCode(code);
  if (!json.ok) return json;
  if (Number((json.value as { format?: unknown } | null)?.format) > 1) {
    return fail('lists.problem.linkTooNew');
  }
  const link = parseShape(linkSchema, json.value);
  if (!link.ok) return fail('lists.problem.notListLink');
  const items = itemsIn(link.value.words);
  const language = parseLanguage(link.value.language);
  if (items.length === 0 || !language) return fail('lists.problem.notListLink');
  const content = { title: tidy(link.value.title.slice(0, LONGEST_TITLE)), language, items };
  return ok({ set: { id: contentId(content), ...content }, game: link.value.game });
}
