// A game's chapters, laid against what one player has solved.
import type { Chapter } from '../../games/contract.ts';
import { furthestOf, type SolvedLevel } from './records.ts';

/** This many levels are open from the furthest one, so that one hard level blocks nobody. */
const OPEN_AHEAD = 3;

export interface Level {
  readonly id: string;
  readonly chapter: string;
  /** From 1, through the whole journey. */
  readonly number: number;
  readonly setup: unknown;
  /** It is its chapter's first, and brings in the chapter's idea. */
  readonly teaches: boolean;
  /** `undefined` until it has been solved. */
  readonly stars: number | undefined;
  readonly isOpen: boolean;
}

export interface Journey {
  readonly levels: readonly Level[];
  /** The level to play next. It is `undefined` once all are solved. */
  readonly current: Level | undefined;
}

export function journeyOf(
  chapters: readonly Chapter<unknown>[],
  solved: readonly SolvedLevel[],
): Journey {
  const starsByLevel = new Map(solved.map(({ level, stars }) => [level, stars]));
  const furthest = furthestOf(solved).level;
  const levels = chapters
    .flatMap(({ id, levels }) =>
      levels.map((level, index) => ({ ...level, chapter: id, teaches: index === 0 })),
    )
    .map((level, index) => ({
      ...level,
      number: index + 1,
      stars: starsByLevel.get(level.id),
      isOpen: index + 1 < furthest + OPEN_AHEAD,
    }));
  const unsolved = levels.filter(({ stars }) => stars === undefined);
  return { levels, current: unsolved.find(({ number }) => number >= furthest) ?? unsolved[0] };
}

export function starsIn(levels: readonly Level[]): number {
  return levels.reduce((sum, { stars = 0 }) => sum + stars, 0);
}

/** The address of a game's map, or of one of its levels. */
export function journeyRoute(game: string, level?: Level): string {
  return level ? `${game}/journey/${level.number}` : `${game}/journey`;
}
