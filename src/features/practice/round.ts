import { replay } from '../../engine/playthrough.ts';
import type { Rules } from '../../engine/rules.ts';
import type { Progress } from '../../games/analysis.ts';
import type { GameModule } from '../../games/contract.ts';
import type { AnyPractice } from '../../games/review.ts';
import { player } from '../../data/players.ts';
import { readLatest } from '../../data/results.ts';
import { today } from '../../play/daily/dailies.ts';
import type { Answer } from '../../play/runs/marks.ts';
import { keepAnswers, placeOf, readAnswers } from '../../play/runs/set-run.ts';
import { analyse, openFinishedGame } from '../review/finished-game.ts';
import { reviews } from '../review/records.ts';
import { exercisesIn, isToAsk, PRACTICE, unsolved, type Exercise } from './schedule.ts';

const ROUND_SIZE = 5;
/** A round that is short is filled from this many of the latest games, if they have no review yet. */
const LATEST_GAMES = 10;

/** One sitting of practice at a game. */
export interface Round {
  readonly rules: Rules;
  readonly practice: AnyPractice;
  readonly exercises: readonly Exercise[];
}

export async function readUnsolved(game: string): Promise<Exercise[]> {
  const place = placeOf(PRACTICE, game);
  return unsolved(await reviews.all(place.player, game), await readAnswers(place));
}

export function keepAnswer(game: string, { id, round }: Exercise, found: boolean): Promise<void> {
  const outcome = found ? 'right' : 'missed';
  const answer: Answer = { item: id, word: '', round, outcome, tries: [], day: today.peek() };
  return keepAnswers(placeOf(PRACTICE, game), [answer]);
}

async function dueExercises(
  game: string,
  signal: AbortSignal,
  onProgress: Progress,
): Promise<Exercise[]> {
  const readDue = async (): Promise<Exercise[]> =>
    (await readUnsolved(game)).filter((exercise) => isToAsk(exercise, today.peek()));
  const latest = await readLatest(player.peek().id, { game, count: LATEST_GAMES });
  for (const [index, result] of latest.entries()) {
    if ((await readDue()).length >= ROUND_SIZE) break;
    if (await reviews.get(result.player, game, result.id)) continue;
    const finished = await openFinishedGame(result.id);
    if (finished && !finished.given)
      await analyse(finished, signal, (fraction) => onProgress((index + fraction) / latest.length));
  }
  return readDue();
}

/** The puzzles that are due, or with `reviewId` all of that one game's. */
export async function openRound(
  module: GameModule,
  reviewId: string | undefined,
  signal: AbortSignal,
  onProgress: Progress,
): Promise<Round | undefined> {
  const game = await module.load();
  const practice = game.review && (await game.review()).reviewer.practice;
  if (!practice) return undefined;
  const review = reviewId && (await reviews.get(player.peek().id, module.id, reviewId));
  const all = review
    ? exercisesIn(review, await readAnswers(placeOf(PRACTICE, module.id)))
    : await dueExercises(module.id, signal, onProgress);
  // A puzzle from a backup may be invalid, so it is checked first.
  const playable = all.filter(({ puzzle: { setup, answers: good, played } }) =>
    [played, ...good].every((move) => replay(game.rules, { setup, moves: [move] }).ok),
  );
  return { rules: game.rules, practice, exercises: playable.slice(0, ROUND_SIZE) };
}
