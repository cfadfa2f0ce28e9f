// Chooses the items of one game from a set, in every mode. The mode only says which are waiting.
import type { Item, ItemSet } from '../../content/sets/set.ts';
import type { Game } from '../../games/contract.ts';

/** No game needs more fillers than this. */
const MOST_FILLERS = 8;
/** A game is dealt from this many items at most, so that a long list deals as fast as a short one. */
const MOST_IN_HAND = 500;

/** A set, as one game plays it under these options. */
export interface Course {
  readonly game: Pick<Game, 'rules' | 'dealing'>;
  readonly options: object;
  readonly set: ItemSet;
}

export interface Hand {
  /** To give to the game's `deal`. */
  readonly set: ItemSet;
  /** The waiting items that the game will take from it. */
  readonly items: readonly Item[];
}

/** Those of `items` that the game can play, or the first few of them. */
export function playableItems(
  { game, options, set }: Course,
  items = set.items,
  most = Infinity,
): Item[] {
  const playable: Item[] = [];
  for (const item of items) {
    if (playable.length === most) break;
    if (game.dealing.itemsFor?.(options, { ...set, items: [item] }).length) playable.push(item);
  }
  return playable;
}

/**
 * The next game's items, from the front of `queue`. The rest of the set follows them only if the
 * game leaves it alone, as a word's keys need it, or as little of it as makes a last game playable.
 */
export function pick(course: Course, queue: readonly Item[]): Hand | undefined {
  const { game, options, set } = course;
  const waiting = playableItems(course, queue, MOST_IN_HAND);
  if (waiting.length === 0) return undefined;
  const isWaiting = new Set(waiting.map(({ id }) => id));
  const rest = playableItems(course, set.items, MOST_IN_HAND).filter(
    ({ id }) => !isWaiting.has(id),
  );
  const filledWith = (count: number): Hand & { hasFillers: boolean } => {
    const filled = { ...set, items: [...waiting, ...rest.slice(0, count)] };
    const taken = game.dealing.itemsFor?.(options, filled) ?? [];
    const items = taken.filter(({ id }) => isWaiting.has(id));
    return { set: filled, items, hasFillers: items.length < taken.length };
  };
  const whole = filledWith(rest.length);
  for (let count = 0; whole.hasFillers && count <= MOST_FILLERS; count++) {
    const few = filledWith(count);
    if (game.dealing.accepts(few.set)) return few;
  }
  return whole;
}
