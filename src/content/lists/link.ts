import { array, object, optional, picklist, number, string, tuple } from 'valibot';
import { fingerprint } from '../../engine/hash.ts';
import { makeCode, parseCode } from '../../engine/link.ts';
import { fail, ok, type Result } from '../../engine/result.ts';
import { parseShape } from '../../engine/shape.ts';
import { sift, tidy } from './entries.ts';
import { parseLanguage } from './languages.ts';
import { LONGEST_TITLE, type WordList } from './list.ts';

export const LIST_GAMES = ['hangman', 'pairs'] as const;
export type ListGame = (typeof LIST_GAMES)[number];

export interface SharedList {
  readonly list: WordList;
  readonly game: ListGame;
}

/** Words are bare pairs, which keeps a QR code coarse enough to scan from the back of a room. */
const LINK = object({
  format: number(),
  game: optional(picklist(LIST_GAMES), 'hangman'),
  title: string(),
  language: string(),
  words: array(tuple([string(), optional(string(), '')])),
});

/** The CODE of `#/list/CODE`. */
export function makeListCode({ list, game }: SharedList): Result<string> {
  const words = list.words.map(({ word, hint }) => (hint ? [word, hint] : [word]));
  return makeCode({ format: 1, game, title: list.title, language: list.language, words });
}

/** Knows a list by what it holds, so that a link which is opened twice gives one list. */
export function contentId({ title, language, words }: Omit<WordList, 'id'>): string {
  return fingerprint([title, language, words.map(({ word, hint }) => [word, hint])]);
}

export function parseListCode(code: string): Result<SharedList> {
  const json = parseCode(code);
  if (!json.ok) return json;
  if (Number((json.value as { format?: unknown } | null)?.format) > 1) {
    return fail('lists.problem.linkTooNew');
  }
  const link = parseShape(LINK, json.value);
  if (!link.ok) return fail('lists.problem.notListLink');
  const { words } = sift(link.value.words.map(([word, hint]) => ({ word, hint })));
  const language = parseLanguage(link.value.language);
  if (words.length === 0 || !language) return fail('lists.problem.notListLink');
  const content = { title: tidy(link.value.title.slice(0, LONGEST_TITLE)), language, words };
  return ok({ list: { id: contentId(content), ...content }, game: link.value.game });
}
