// Works out how an attempt stands from its moves. The pupil's device and the teacher's both do.
import { getDefaults } from 'valibot';
import { hash } from '../../engine/hash.ts';
import { replay } from '../../engine/playthrough.ts';
import { fail, ok, type Result } from '../../engine/result.ts';
import type { CommonOptions, Game } from '../../games/contract.ts';
import { dealNext, marksOf, playableItems, type Mark, type Marks } from '../../play/runs/marks.ts';
import { LOOK, type Homework, type Terms } from './homework.ts';
import type { HandIn } from './records.ts';

/** A gentle pupil plays at this level whatever their own, so that the teacher can deal the same. */
const HARDEST_GENTLE_LEVEL = 4;

/** The games of a homework's activities, by id. */
export type Games = ReadonlyMap<string, Pick<Game, 'rules' | 'dealing'>>;

export interface ActivityStanding {
  readonly id: string;
  readonly marks: Marks;
  readonly done: number;
  readonly total: number;
  readonly isFinished: boolean;
  /** The setup of its next game. */
  readonly setup?: unknown;
}

export interface Standing {
  readonly activities: readonly ActivityStanding[];
  /** The first that is not finished. */
  readonly current: ActivityStanding | undefined;
  /** The share of the work that is done, from 0 to 1. */
  readonly fraction: number;
}

/** An attempt so far, and whether its next game is to be a gentle one. */
type Progress = Pick<HandIn, 'seed' | 'games'> & { readonly gentle?: boolean };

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

/** Takes this activity's games from the front of `waiting`. */
async function replayActivity(
  game: Game,
  homework: Homework,
  { seed, gentle }: Omit<Progress, 'games'>,
  waiting: HandIn['games'],
): Promise<Result<ActivityStanding>> {
  const { set } = homework;
  const marks = new Map<string, Mark>();
  const again = new Set<string>();
  for (let count = 0; ; count++) {
    const options = optionsUnder(game, homework, waiting[0] ? waiting[0].gentle : gentle);
    // With no days, nothing falls due again.
    const run = { options, set, marks, again, today: '', seed: hash(`${seed}/${count}`) };
    const next = await dealNext(game, run);
    const played = next && waiting.shift();
    if (!played) {
      const total = playableItems(game, options, set).length;
      const standing = { id: game.rules.id, marks, done: marks.size, total };
      return ok({ ...standing, isFinished: !next, setup: next?.setup });
    }
    const log = replay(game.rules, { setup: next.setup, moves: played.moves });
    if (!log.ok) return fail('homework.problem.moves', {}, log.problem);
    for (const { item } of next.dealt) again.delete(item.id);
    const helped = played.helped === true;
    for (const mark of marksOf(game, { log: log.value, dealt: next.dealt, helped }, '')) {
      marks.set(mark.id, mark);
      if (game.dealing.teaches && mark.outcome === 'later') again.add(mark.id);
    }
  }
}

export async function replayAttempt(
  homework: Homework,
  games: Games,
  attempt: Progress,
): Promise<Result<Standing>> {
  const waiting = [...attempt.games];
  const activities: ActivityStanding[] = [];
  for (const id of homework.activities) {
    const game = games.get(id);
    if (id === LOOK) {
      const isFinished = waiting.shift() !== undefined;
      activities.push({ id, marks: new Map(), done: Number(isFinished), total: 1, isFinished });
      continue;
    }
    if (!game) return fail('homework.problem.newer');
    const standing = await replayActivity(game as Game, homework, attempt, waiting);
    if (!standing.ok) return standing;
    activities.push(standing.value);
  }
  if (waiting.length > 0) return fail('homework.problem.altered');
  const sum = (key: 'done' | 'total'): number => activities.reduce((all, one) => all + one[key], 0);
  const current = activities.find(({ isFinished }) => !isFinished);
  return ok({ activities, current, fraction: current ? sum('done') / sum('total') : 1 });
}
