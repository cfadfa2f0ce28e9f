import type { Coach } from '../engine/coach.ts';
import type { Rules } from '../engine/rules.ts';

/** Reads one of the site's own files, such as a word pack, by its path from the site's root. */
export type ReadSiteFile = (path: string) => Promise<Uint8Array>;

/** A game without its screens. Each folder's `headless.ts` exports one as `headless`. */
export interface HeadlessGame<View = unknown> {
  readonly rules: Rules<unknown, unknown, unknown, View>;
  /** The view as a few lines of text, for `parlour replay`. */
  draw(view: View): string;
  /** The coach for `parlour autoplay`. The same views always lead it to the same moves. */
  createCoach(opening: View, readSiteFile: ReadSiteFile): Coach<View> | Promise<Coach<View>>;
}
