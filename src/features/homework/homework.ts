// What a teacher sets. All of it is in the CODE of `#/homework/CODE`, and no pupil's name is.
import * as v from 'valibot';
import { makeItem, parseMediaRef, type ItemSet } from '../../content/sets/set.ts';
import { fingerprint } from '../../engine/hash.ts';
import { makeCode, parseCode } from '../../engine/link.ts';
import { fail, ok, type Result } from '../../engine/result.ts';
import { isDay } from '../../platform/dates.ts';
import { parseRoomCode } from '../../relay/code.ts';

const FORMAT = 1;
export const MOST_WORDS = 100;
/** The one activity that is not a game. */
export const LOOK = 'look';

const termsSchema = v.object({
  /** `LOOK` and games' ids, in the order in which they are done. */
  activities: v.pipe(v.array(v.string()), v.minLength(1), v.maxLength(10)),
  due: v.pipe(v.string(), v.check(isDay)),
  clues: v.boolean(),
  misses: v.pipe(v.number(), v.safeInteger(), v.minValue(1)),
  coach: v.boolean(),
  tiles: v.optional(v.boolean()),
});

const contentSchema = v.object({
  ...termsSchema.entries,
  /** The class's public key, to which hand-ins are sealed. */
  teacher: v.pipe(v.string(), v.regex(/^[\da-f]{64}$/)),
  className: v.string(),
  setAt: v.number(),
  /** Where the site has a relay, the code of this homework's room. */
  room: v.optional(
    v.pipe(
      v.string(),
      v.check((code) => parseRoomCode(code) === code),
    ),
  ),
  title: v.string(),
  language: v.string(),
  /** `[word, hint, picture, voice]`, less the blanks at the end. */
  words: v.pipe(v.array(v.array(v.string())), v.minLength(1), v.maxLength(MOST_WORDS)),
});

export type Terms = v.InferOutput<typeof termsSchema>;
type Content = v.InferOutput<typeof contentSchema>;

export interface Homework extends Omit<Content, 'words' | 'language'> {
  /** A hash of the rest. So work done on an altered link matches no homework that the teacher set. */
  readonly id: string;
  readonly code: string;
  /** An item's id is its place, from 0. */
  readonly set: ItemSet;
}

export function classIdOf(teacher: string): string {
  return teacher.slice(0, 10);
}

export function homeworkRoute({ code }: Homework, ...parts: readonly string[]): string {
  return ['homework', code, ...parts.map(encodeURIComponent)].join('/');
}

export function makeHomework(
  { title, language, items }: ItemSet,
  head: Omit<Content, 'title' | 'language' | 'words'>,
): Result<Homework> {
  if (items.length === 0) return fail('lists.problem.noWords');
  if (items.length > MOST_WORDS) return fail('homework.problem.tooMany', { most: MOST_WORDS });
  const words = items.map(({ word = '', hint = '', picture = '', voice = '' }) => {
    const row = [word, hint, picture, voice];
    return row.slice(0, row.findLastIndex(Boolean) + 1);
  });
  const content = v.parse(contentSchema, { ...head, title, language, words });
  const code = makeCode({ format: FORMAT, id: fingerprint(content), ...content });
  return code.ok ? parseHomework(code.value) : code;
}

export function parseHomework(code: string): Result<Homework> {
  const json = parseCode(code);
  if (!json.ok) return json;
  const { format, id } = (json.value ?? {}) as { format?: unknown; id?: unknown };
  if (Number(format) > FORMAT) return fail('homework.problem.newer');
  const content = v.safeParse(contentSchema, json.value);
  if (!content.success || id !== fingerprint(content.output)) {
    return fail('engine.problem.linkDamaged');
  }
  const { words, language, ...head } = content.output;
  const media = (ref = ''): string => (parseMediaRef(ref) ? ref : '');
  const items = words.map(([word, hint, picture, voice], place) =>
    makeItem(String(place), { word, hint, picture: media(picture), voice: media(voice) }),
  );
  const set = { id: `homework-${id}`, title: head.title, language, items };
  return ok({ ...head, id, code: code.replace(/%\w\w|[^\w-]/g, ''), set });
}
