// Works out how an attempt stands from its setups and moves. The pupil's device and the teacher's both do.
import { getDefaults } from 'valibot';
import { replay } from '../../engine/playthrough.ts';
import { fail, ok, type Result } from '../../engine/result.ts';
import type { CommonOptions, Game } from '../../games/contract.ts';
import { playableItems, type Course } from '../../play/modes/picker.ts';
import { answersIn, byItem, markOf, progressOf } from '../../play/runs/marks.ts';
import type { Answer, Answers, Progress } from '../../play/runs/marks.ts';
import { withFormat1Deals } from './format-1.ts';
import { LOOK, type Homework, type Terms } from './homework.ts';
import type { HandIn, Played } from './records.ts';

/** Homework is all done on this one day, so nothing in it falls due again. */
export const ONE_DAY = '';

/** A gentle pupil plays at this level whatever their own, so that their marks compare. */
const HARDEST_GENTLE_LEVEL = 4;

/** The games of a homework's activities, by id. */
export type Games = ReadonlyMap<string, Course['game']>;

export interface ActivityStanding extends Progress {
  readonly id: string;
  readonly answers: Answers;
}

export interface Standing {
  readonly activities: readonly ActivityStanding[];
  /** The first that is not finished. */
  readonly current: ActivityStanding | undefined;
  /** The share of the work that is done, from 0 to 1. */
  readonly fraction: number;
}

/** The teacher's rules as options, less those that this game does not have. */
export function rulesFor({ dealing }: Pick<Game, 'dealing'>, terms: Terms): Partial<CommonOptions> {
  const { clues, misses: maxMisses, tiles = false } = terms;
  const rules = Object.entries({ clues, maxMisses, tiles } satisfies Partial<CommonOptions>);
  return Object.fromEntries(rules.filter(([name]) => name in dealing.options.entries));
}

/** The game's defaults under the teacher's rules. The player's own options play no part. */
export function optionsUnder(game: Pick<Game, 'dealing'>, terms: Terms, isGentle = false): object {
  const { options, gentle, standard } = game.dealing;
  const eased = isGentle ? gentle(HARDEST_GENTLE_LEVEL, false) : {};
  return { ...getDefaults(options), ...rulesFor(game, terms), ...eased, ...standard };
}

export function courseOf(homework: Homework, game: Course['game'], gentle?: boolean): Course {
  return { game, options: optionsUnder(game, homework, gentle), set: homework.set };
}

/** Whether each game that carries its setup asks the teacher's words, under the teacher's rules. */
function isAsSet(homework: Homework, games: Games, played: Played): boolean {
  const game = games.get(played.activity ?? '');
  if (!game) return played.activity === undefined || played.activity === LOOK;
  const setup = game.rules.parseSetup(played.setup);
  const items = homework.set.items.filter(({ id }) => played.items?.includes(id));
  const { options } = courseOf(homework, game, played.gentle);
  return setup.ok && items.length > 0 && game.dealing.asks?.(setup.value, items, options) === true;
}

function replayActivity(
  homework: Homework,
  game: Course['game'],
  games: readonly Played[],
): Result<ActivityStanding> {
  const given: Answer[] = [];
  for (const { setup, moves, items: ids, helped = false } of games) {
    const log = replay(game.rules, { setup, moves });
    if (!log.ok) return fail('homework.problem.moves', {}, log.problem);
    const before = byItem(given);
    const dealt = homework.set.items
      .filter(({ id }) => ids?.includes(id))
      .map((item) => ({ item, round: markOf(before, item).round }));
    given.push(...answersIn(game, { log: log.value, helped, isSkipped: true }, dealt, ONE_DAY));
  }
  const [answers, playable] = [byItem(given), playableItems(courseOf(homework, game))];
  return ok({ id: game.rules.id, answers, ...progressOf(game, playable, answers, ONE_DAY) });
}

export function replayAttempt(
  homework: Homework,
  games: Games,
  attempt: Pick<HandIn, 'seed' | 'games'>,
): Result<Standing> {
  const { activities: ids } = homework;
  if (ids.some((id) => id !== LOOK && !games.has(id))) return fail('homework.problem.newer');
  const played = withFormat1Deals(homework, attempt);
  const isWhole =
    played.every(({ activity = '' }) => ids.includes(activity)) &&
    attempt.games.every((one) => isAsSet(homework, games, one));
  if (!isWhole) return fail('homework.problem.altered');
  const activities: ActivityStanding[] = [];
  for (const id of ids) {
    const [game, own] = [games.get(id), played.filter(({ activity }) => activity === id)];
    const done = Math.min(own.length, 1);
    const standing = game
      ? replayActivity(homework, game, own)
      : ok({ id, answers: new Map(), done, total: 1, due: 0, isFinished: done > 0 });
    if (!standing.ok) return standing;
    activities.push(standing.value);
  }
  const sum = (key: 'done' | 'total'): number => activities.reduce((all, one) => all + one[key], 0);
  const current = activities.find(({ isFinished }) => !isFinished);
  return ok({ activities, current, fraction: current ? sum('done') / sum('total') : 1 });
}
