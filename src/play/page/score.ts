import type { Summary } from '../../engine/rules.ts';
import type { Save } from '../../engine/save.ts';
import type { GameSession } from '../../games/contract.ts';

/** How a game went, with nothing in it that gives the deal away. */
export interface Score extends Pick<Summary, 'measure' | 'best'> {
  readonly game: string;
  readonly name: string;
  readonly won: boolean;
  readonly helped: boolean;
  readonly millis: number;
}

/** The score of a session's game, once that is over. */
export function scoreOf(session: GameSession, game: string, name: string): Score | undefined {
  const ended = session.game.peek();
  if (!ended || ended.status === 'playing') return undefined;
  const { measure, best } = ended.summary;
  const millis = session.clock.since('start');
  return { game, name, won: ended.status === 'won', helped: !ended.counts, measure, best, millis };
}

/** Negative if `one` did better. Any unhelped result beats a helped one. */
export function compareScores(one: Score, other: Score): number {
  return Number(one.helped) - Number(other.helped) || compareMeasures(one, other);
}

/** Where fewer is better a win beats a loss, and losses are level: losing sooner is no merit. */
function compareMeasures(one: Score, other: Score): number {
  if (one.best === 'highest') return other.measure - one.measure;
  return one.won && other.won ? one.measure - other.measure : Number(other.won) - Number(one.won);
}

function metaOf({ name, helped, millis, won, measure }: Score): Save['meta'] {
  return { name, helped, millis, result: { won, measure } };
}

/**
 * A challenge is a save that carries the result in place of the moves, so it is always short. One
 * that is sent back also carries the result that it answers.
 */
export function makeChallenge({ format, game, setup }: Save, score: Score, answers?: Score): Save {
  const meta = { ...metaOf(score), ...(answers && { answers: metaOf(answers) }) };
  return { format, game, setup, moves: [], meta };
}
