// What a teacher is shown of the results, as pure functions.
import type { Item } from '../../content/sets/set.ts';
import { LOOK, type Homework } from '../homework/homework.ts';
import type { Mark, Outcome } from '../../play/runs/marks.ts';
import type { Pupil, PupilResult } from './records.ts';

/** By the letter that a stored result has for a word. */
const OUTCOMES: Readonly<Record<string, Outcome>> = { r: 'right', l: 'later', m: 'missed' };
const MOST_HARDEST = 10;

type Cell = Pick<Mark, 'outcome' | 'tries'>;

/** One attempt, or a pupil who has made none. */
export interface Row {
  readonly pupil: Pupil;
  readonly result: PupilResult | undefined;
  /** From 1, among this pupil's attempts. */
  readonly number: number;
}

/** Those on the teacher's list, less the names that wait to be settled. */
export function listed(pupils: readonly Pupil[]): Pupil[] {
  return pupils.filter(({ unsettled }) => !unsettled);
}

export function gamesOf({ activities }: Homework): string[] {
  return activities.filter((id) => id !== LOOK);
}

/** A picture with no word goes by its number. */
export function labelOf({ id, word, hint }: Item): string {
  return word ?? hint ?? String(Number(id) + 1);
}

export function cellOf(result: PupilResult | undefined, game: string, { id }: Item): Cell {
  const marks = result?.marks[game];
  const outcome = OUTCOMES[marks?.outcomes[Number(id)] ?? '-'] ?? 'open';
  return { outcome, tries: marks?.tries[id] ?? [] };
}

/** How many words were right first time. */
export function scoreOf(result: PupilResult, game: string): number {
  return result.marks[game]?.outcomes.replace(/[^r]/g, '').length ?? 0;
}

export function rowsOf(pupils: readonly Pupil[], week: readonly PupilResult[]): Row[] {
  return pupils.flatMap((pupil): Row[] => {
    const all = week
      .filter((result) => result.pupil === pupil.id)
      .sort((a, b) => a.attempt - b.attempt || a.at - b.at);
    // Opening the homework on another device, or pressing "again", is no attempt until it is played.
    const played = all.filter(({ games }) => games > 0);
    const own = played.length > 0 ? played : all.slice(0, 1);
    if (own.length === 0) return pupil.unsettled ? [] : [{ pupil, result: undefined, number: 1 }];
    return own.map((result, index) => ({ pupil, result, number: index + 1 }));
  });
}

/** The listed pupils with no finished attempt. */
export function awaited(pupils: readonly Pupil[], week: readonly PupilResult[]): Pupil[] {
  const finished = new Set(week.filter(({ isFinished }) => isFinished).map(({ pupil }) => pupil));
  return listed(pupils).filter(({ id }) => !finished.has(id));
}

export function handedIn(
  pupils: readonly Pupil[],
  week: readonly PupilResult[],
): { done: number; total: number } {
  const total = listed(pupils).length;
  return { done: total - awaited(pupils, week).length, total };
}

/** The words that were most often not right first time, counting each pupil's first go at each. */
export function hardestWords(
  { set }: Homework,
  rows: readonly Row[],
  game: string,
): { item: Item; wrong: number; reached: number }[] {
  const counts = set.items.map((item) => {
    const first = new Map<string, Outcome>();
    for (const { pupil, result } of rows) {
      const { outcome } = cellOf(result, game, item);
      if (outcome !== 'open' && !first.has(pupil.id)) first.set(pupil.id, outcome);
    }
    const wrong = [...first.values()].filter((outcome) => outcome !== 'right').length;
    return { item, wrong, reached: first.size };
  });
  return counts
    .filter(({ wrong }) => wrong > 0)
    .sort((a, b) => b.wrong - a.wrong || a.reached - b.reached)
    .slice(0, MOST_HARDEST);
}
