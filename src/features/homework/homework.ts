// What a teacher sets. All of it is in the CODE of `#/homework/CODE`, and no pupil's name is.
import * as v from 'valibot';
import { copyOf, decodeSet, encodeSet } from '../../content/sets/encoding.ts';
import { fromReleasedHomework, homeworkWordsSchema } from '../../content/sets/released.ts';
import { makeItem, type ItemSet } from '../../content/sets/set.ts';
import { fingerprint } from '../../engine/hash.ts';
import { makeCode, parseCode } from '../../engine/link.ts';
import { fail, ok, type Result } from '../../engine/result.ts';
import { isDay } from '../../platform/dates.ts';
import { parseRoomCode } from '../../relay/code.ts';

/** Format 1 had rows of words in place of `set`. */
const FORMAT = 2;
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

const headSchema = v.object({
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
});

const contentSchema = v.union([
  v.object({ ...headSchema.entries, set: v.unknown() }),
  v.object({ ...headSchema.entries, ...homeworkWordsSchema.entries }),
]);

export type Terms = v.InferOutput<typeof termsSchema>;
type Head = v.InferOutput<typeof headSchema>;

export interface Homework extends Head {
  /** A hash of the rest. So work done on an altered link matches no homework that the teacher set. */
  readonly id: string;
  readonly code: string;
  readonly title: string;
  /** In play and in hand-ins an item goes by its place, from 0. The code has the lasting ids. */
  readonly set: ItemSet;
}

export function classIdOf(teacher: string): string {
  return teacher.slice(0, 10);
}

export function homeworkRoute({ code }: Homework, ...parts: readonly string[]): string {
  return ['homework', code, ...parts.map(encodeURIComponent)].join('/');
}

/** Homework never changes, so it leaves out the times of the set's edits, and the maker's notes. */
export function makeHomework(set: ItemSet, head: Head): Result<Homework> {
  if (set.items.length === 0) return fail('lists.problem.noWords');
  if (set.items.length > MOST_WORDS) return fail('homework.problem.tooMany', { most: MOST_WORDS });
  const { id, language, items: all } = copyOf(set);
  const items = all.map((item) => makeItem(item.id, { ...item, section: '', talk: '' }));
  const copy = copyOf({ id, title: set.title, language, items });
  const content = v.parse(contentSchema, { ...head, set: encodeSet(copy) });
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
  const { output } = content;
  const copy = 'set' in output ? decodeSet(output.set) : fromReleasedHomework(output);
  if (!copy?.items.length || copy.items.length > MOST_WORDS)
    return fail('engine.problem.linkDamaged');
  const { title, language } = copy;
  const items = copy.items.map((item, place) => makeItem(String(place), item));
  const [head, set] = [
    v.parse(headSchema, output),
    { id: `homework-${id}`, title, language, items },
  ];
  return ok({ ...head, id, title, code: code.replace(/%\w\w|[^\w-]/g, ''), set });
}
