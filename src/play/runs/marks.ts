// A run through a set, as pure functions: what is dealt next, and what each item's mark becomes.
import * as v from 'valibot';
import type { Item, ItemSet } from '../../content/sets/set.ts';
import { itemSchema } from '../../content/sets/stored-item.ts';
import { hash } from '../../engine/hash.ts';
import type { Playthrough } from '../../engine/playthrough.ts';
import type { Game } from '../../games/contract.ts';

/** From worst to best. An `open` item is to be played again. */
const OUTCOMES = ['open', 'skipped', 'missed', 'later', 'right'] as const;

export const markSchema = v.object({
  /** The item's id. */
  id: v.string(),
  /** Goes up each time that the item is put back to be played again. */
  round: v.number(),
  outcome: v.picklist(OUTCOMES),
  tries: v.array(v.string()),
  /** The day on which it was played, or '' if that is not known. */
  day: v.string(),
});

export type Mark = v.InferOutput<typeof markSchema>;
export type Outcome = Mark['outcome'];
export type Marks = ReadonlyMap<string, Mark>;

/** An item as it was dealt, so that editing the set changes no game in progress. */
export const dealtSchema = v.object({ item: itemSchema, round: v.number() });

export type Dealt = v.InferOutput<typeof dealtSchema>;

/** The round of an item that only fills up the last game. Its own mark stays. */
const FILLER = -1;
/** No game needs more fillers than this. */
const MOST_FILLERS = 8;
/** A game is dealt from this many items at most, so that a long list deals as fast as a short one. */
const MOST_IN_HAND = 500;

/** The later round; within one round, the best outcome and every wrong try. */
export function mergeMarks<M extends Mark>(one: M, other: M): M {
  if (one.round !== other.round) return one.round > other.round ? one : other;
  const lead = OUTCOMES.indexOf(one.outcome) - OUTCOMES.indexOf(other.outcome);
  const best = (lead || (one.day < other.day ? 1 : -1)) > 0 ? one : other;
  return { ...best, tries: [...new Set([...one.tries, ...other.tries])].sort() };
}

export function isPlayed(mark: Mark | undefined): mark is Mark {
  return mark !== undefined && mark.outcome !== 'open';
}

export function isMissed(mark: Mark | undefined): mark is Mark {
  return isPlayed(mark) && mark.outcome !== 'right';
}

/** What was not right first time comes back on a later day, until it is. */
export function isDue(mark: Mark | undefined, today: string): boolean {
  return isMissed(mark) && mark.day < today;
}

/** The items that this game can play, which are all that its run has to cover. Or the first few. */
export function playableItems(
  { dealing }: Game,
  options: object,
  set: ItemSet,
  most = Infinity,
): Item[] {
  const playable: Item[] = [];
  for (const item of set.items) {
    if (playable.length === most) break;
    if (dealing.itemsFor?.(options, { ...set, items: [item] }).length) playable.push(item);
  }
  return playable;
}

/** Those not played yet, in an order that editing the set does not disturb. Then those due. */
export function itemsToPlay(items: readonly Item[], marks: Marks, today: string): Item[] {
  const unplayed = items
    .filter(({ id }) => !isPlayed(marks.get(id)))
    .map((item) => ({ item, turn: hash(item.id, marks.get(item.id)?.round) }))
    .sort((a, b) => a.turn - b.turn);
  return [
    ...unplayed.map(({ item }) => item),
    ...items.filter(({ id }) => isDue(marks.get(id), today)),
  ];
}

/**
 * The set to hand to `deal`, with the waiting items in front. The played ones follow only if the
 * game leaves them alone, as a word's keys need them, or as few as make the last game playable.
 */
function setToDeal(
  { dealing }: Game,
  options: object,
  set: ItemSet,
  waiting: readonly Item[],
): ItemSet {
  const isWaiting = new Set(waiting.map(({ id }) => id));
  const played = set.items.filter(({ id }) => !isWaiting.has(id));
  const withFillers = (count: number): ItemSet => ({
    ...set,
    items: [...waiting, ...played.slice(0, count)],
  });
  const whole = withFillers(played.length);
  if (dealing.itemsFor?.(options, whole).every(({ id }) => isWaiting.has(id))) return whole;
  for (let count = 0; count <= MOST_FILLERS; count++) {
    const few = withFillers(count);
    if (dealing.accepts(few)) return few;
  }
  return whole;
}

interface NextDeal {
  readonly setup: unknown;
  readonly dealt: readonly Dealt[];
}

/** The run's next game, or `undefined` once it has covered the set. The same arguments give the same. */
export async function dealNext(
  game: Game,
  run: {
    options: object;
    set: ItemSet;
    marks: Marks;
    today: string;
    seed: number;
    /** The ids of played items that come round once more, last. Their marks stay. */
    again?: ReadonlySet<string>;
  },
): Promise<NextDeal | undefined> {
  const { options, marks, today } = run;
  const firstOf = (items: readonly Item[]): Item[] =>
    playableItems(game, options, { ...run.set, items }, MOST_IN_HAND);
  const set = { ...run.set, items: firstOf(run.set.items) };
  const again = run.set.items.filter(({ id }) => run.again?.has(id));
  const waiting = [...new Set(firstOf([...itemsToPlay(run.set.items, marks, today), ...again]))];
  if (waiting.length === 0) return undefined;
  const toDeal = setToDeal(game, options, set, waiting);
  const dealt = (game.dealing.itemsFor?.(options, toDeal) ?? []).map((item) => {
    const mark = marks.get(item.id);
    if (!isPlayed(mark)) return { item, round: marks.get(item.id)?.round ?? 0 };
    return { item, round: isDue(mark, today) ? mark.round + 1 : FILLER };
  });
  return { setup: await game.dealing.deal(options, run.seed, toDeal), dealt };
}

export interface PlayedGame {
  readonly log: Playthrough;
  readonly dealt: readonly Dealt[];
  readonly helped: boolean;
}

/**
 * The marks that a game earns, whether it is over or was skipped. An item that a finished game did
 * not reach gets none, and so is dealt again. If no item was reached, all are skipped: a run must end.
 */
export function marksOf(game: Game, { log, dealt, helped }: PlayedGame, day: string): Mark[] {
  const outcomes =
    game.dealing.marks?.(
      dealt.map(({ item }) => item),
      log,
      helped,
    ) ?? [];
  // A game with no marks of its own is judged whole.
  const whole = log.status === 'playing' ? 'skipped' : log.status === 'lost' ? 'missed' : 'right';
  const usual = game.dealing.marks ? 'skipped' : whole;
  const marks = dealt
    .filter(({ round }) => round !== FILLER)
    .map(({ item: { id }, round }) => {
      const { outcome = usual, tries = [] } = outcomes.find(({ item }) => item === id) ?? {};
      return { id, round, outcome, tries: [...new Set(tries)].sort(), day };
    });
  const reached = marks.filter(({ outcome }) => outcome !== 'skipped');
  return log.status !== 'playing' && reached.length > 0 ? reached : marks;
}
