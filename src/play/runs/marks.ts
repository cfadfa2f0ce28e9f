// Answers are facts that never change. An item's mark, and when it is asked again, follow from them.
import * as v from 'valibot';
import type { Item } from '../../content/sets/set.ts';
import { hash } from '../../engine/hash.ts';
import type { Playthrough } from '../../engine/playthrough.ts';
import type { Course } from '../modes/picker.ts';

/** From worst to best. `open` is no reply: it puts an item back to be asked again. */
const OUTCOMES = ['open', 'skipped', 'missed', 'later', 'right'] as const;

export const answerSchema = v.object({
  item: v.string(),
  /** The word that was asked, or '' if the item had none. Older answers may not say. */
  word: v.optional(v.string()),
  /** How many times the word had been answered before. It orders answers without a clock. */
  round: v.number(),
  outcome: v.picklist(OUTCOMES),
  tries: v.array(v.string()),
  day: v.string(),
});

export type Answer = v.InferOutput<typeof answerSchema>;
export type Outcome = Answer['outcome'];
/** By item. */
export type Answers = ReadonlyMap<string, readonly Answer[]>;

/** An item as it was dealt, so that editing the set changes no game that has been played. */
export interface Dealt {
  readonly item: Item;
  readonly round: number;
}

export interface Mark {
  /** These two are the first try's. It is `open` until there has been one. */
  readonly outcome: Outcome;
  readonly tries: readonly string[];
  /** It is `open` while the item waits for its turn. */
  readonly latest: Outcome;
  /** The round of its next answer. */
  readonly round: number;
  /** The day of its last miss, until it has been right at once on another day. */
  readonly missedOn?: string | undefined;
  /** The day on which it was right only after a miss, if it has not come round again since. */
  readonly shakyOn?: string | undefined;
}

const UNASKED: Mark = { outcome: 'open', tries: [], latest: 'open', round: 0 };

export function byItem(answers: readonly Answer[]): Answers {
  const groups = new Map<string, Answer[]>();
  for (const answer of answers)
    groups.set(answer.item, [...(groups.get(answer.item) ?? []), answer]);
  return groups;
}

/** Of two devices' answers in one round the worse counts as first, so that no miss is hidden. */
function inOrder(one: Answer, other: Answer): number {
  const rest = ({ day, tries }: Answer): string => JSON.stringify([day, tries]);
  return (
    one.round - other.round ||
    OUTCOMES.indexOf(one.outcome) - OUTCOMES.indexOf(other.outcome) ||
    (rest(one) < rest(other) ? -1 : 1)
  );
}

/** The same for the same answers in any order. Those to another word in the item's row are left out. */
export function markOf(answers: Answers, { id, word: asked = '' }: Item): Mark {
  const own = answers.get(id)?.filter(({ word = asked }) => word === asked) ?? [];
  let mark = UNASKED;
  let dayBefore: string | undefined;
  for (const { round, outcome, tries, day } of own.sort(inOrder)) {
    if (round < mark.round) continue;
    const isRepeat = mark.latest !== 'open' && day === dayBefore;
    mark = {
      ...mark,
      ...(mark.outcome === 'open' && { outcome, tries }),
      ...(isMiss(outcome) && { missedOn: day }),
      ...(outcome === 'right' && isDue(mark, day) && { missedOn: undefined }),
      latest: outcome,
      round: outcome === 'open' ? round : round + 1,
      shakyOn: outcome === 'later' && !isRepeat ? day : undefined,
    };
    dayBefore = day;
  }
  return mark;
}

export function isMiss(outcome: Outcome): boolean {
  return outcome !== 'open' && outcome !== 'right';
}

/** A miss comes back on any other day, so a wrong date cannot hold it back. */
export function isDue({ missedOn }: Pick<Mark, 'missedOn'>, today: string): boolean {
  return missedOn !== undefined && missedOn !== today;
}

/** In a game that teaches, a word that was right only after a miss is asked once more that day. */
function comesRound({ dealing }: Course['game'], { shakyOn }: Mark, today: string): boolean {
  return dealing.teaches === true && shakyOn === today;
}

/** What is left to ask today. The open items come first, in an order that edits do not disturb. */
export function queueOf({ game, set }: Course, answers: Answers, today: string): Item[] {
  const marked = set.items.map((item) => ({ item, mark: markOf(answers, item) }));
  const open = marked
    .filter(({ mark }) => mark.latest === 'open')
    .map(({ item, mark }) => ({ item, turn: hash(item.id, mark.round) }))
    .sort((a, b) => a.turn - b.turn);
  const due = marked.filter(({ mark }) => isDue(mark, today));
  const again = marked.filter(({ mark }) => comesRound(game, mark, today));
  return [...new Set([...open, ...due, ...again].map(({ item }) => item))];
}

export interface Progress {
  readonly done: number;
  readonly total: number;
  /** How many were missed on another day. */
  readonly due: number;
  /** Nothing is left to ask today. */
  readonly isFinished: boolean;
}

export function progressOf(
  game: Course['game'],
  playable: readonly Item[],
  answers: Answers,
  today: string,
): Progress {
  const done = playable
    .map((item) => markOf(answers, item))
    .filter(({ latest }) => latest !== 'open');
  const due = done.filter((mark) => isDue(mark, today)).length;
  const hasMore = due > 0 || done.some((mark) => comesRound(game, mark, today));
  const total = playable.length;
  return { done: done.length, total, due, isFinished: done.length === total && !hasMore };
}

export interface PlayedGame {
  readonly log: Playthrough;
  readonly helped: boolean;
  /** The player has moved on from it. */
  readonly isSkipped?: boolean;
}

/**
 * An item that a game did not reach has no answer, and so is dealt again, unless the player skipped
 * it. So are all of a finished game that reached none: a run must end.
 */
export function answersIn(
  { dealing }: Course['game'],
  { log, helped, isSkipped }: PlayedGame,
  dealt: readonly Dealt[],
  day: string,
): Answer[] {
  const items = dealt.map(({ item }) => item);
  const marks = dealing.marks?.(items, log, helped);
  // A game with no marks of its own is judged whole.
  const whole = log.status === 'playing' ? 'skipped' : log.status === 'lost' ? 'missed' : 'right';
  const all = dealt.map(({ item: { id, word = '' }, round }) => {
    const { outcome = whole, tries = [] } = marks?.find(({ item }) => item === id) ?? {};
    return { item: id, word, round, outcome, tries: [...new Set(tries)].sort(), day };
  });
  const reached = all.filter(({ outcome }) => outcome !== 'skipped');
  return (log.status === 'playing' ? isSkipped : reached.length === 0) ? all : reached;
}
