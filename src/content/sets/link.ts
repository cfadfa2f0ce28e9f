// `#/list/CODE`: a set's words and bundled pictures, in the address itself.
import * as v from 'valibot';
import { makeCode, parseCode } from '../../engine/link.ts';
import { fail, ok, type Result } from '../../engine/result.ts';
import { copyOf, decodeSet, encodeSet, SET_FORMAT, withoutMedia } from './encoding.ts';
import type { SetCopy } from './encoding.ts';
import { fromReleasedLink } from './released.ts';
import type { ItemSet } from './set.ts';

/** So that the link of a set which is refilled every week does not grow for ever. */
const MOST_REMOVALS = 30;

const openingSchema = v.object({
  format: v.number(),
  /** The id of the game that it opens in, or '' for the set's own page. */
  game: v.optional(v.string()),
  /** The section that it opens at. */
  section: v.optional(v.string()),
});

type Opening = Omit<v.InferOutput<typeof openingSchema>, 'format'>;

export type SetLink = Opening & { readonly set: SetCopy };

function linkable(copy: SetCopy): SetCopy {
  const items = copy.items
    .map((item) => withoutMedia(item, () => true))
    .filter(({ word, picture }) => word ?? picture);
  const removed = Object.entries(copy.removed).sort(([, a], [, b]) => b - a);
  return { ...copy, items, removed: Object.fromEntries(removed.slice(0, MOST_REMOVALS)) };
}

export function makeSetCode({ set, ...opening }: Opening & { set: ItemSet }): Result<string> {
  const copy = linkable(copyOf(set));
  if (copy.items.length === 0) return fail('lists.problem.noWords');
  return makeCode({ ...encodeSet(copy), ...opening });
}

export function parseSetCode(code: string): Result<SetLink> {
  const json = parseCode(code);
  if (!json.ok) return json;
  const opening = v.safeParse(openingSchema, json.value);
  if (!opening.success) return fail('lists.problem.notListLink');
  const { format, ...rest } = opening.output;
  if (format > SET_FORMAT) return fail('lists.problem.linkTooNew');
  const copy = format <= 1 ? fromReleasedLink(json.value) : decodeSet(json.value);
  const set = copy && linkable(copy);
  return set?.items.length ? ok({ ...rest, set }) : fail('lists.problem.notListLink');
}
