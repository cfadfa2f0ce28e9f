import type { Save } from '../../engine/save.ts';
import { scoreOf, type Score } from '../../engine/score.ts';
import type { GameSession } from '../../games/contract.ts';
import { playText as t } from '../../platform/texts.ts';

/** `name` is '' for someone who has given none. */
export interface NamedScore extends Score {
  readonly name: string;
}

/** The score of a session's game, once that is over. */
export function finalScore({ game, clock }: GameSession): Score | undefined {
  const ended = game.peek();
  if (!ended || ended.status === 'playing') return undefined;
  return scoreOf(ended, { helped: !ended.counts, millis: clock.since('start') });
}

/** "Draw" or "Lost". A game that is played for its score only ends, so it is never lost. */
export function drawOrLoss({ outcome, best }: Score): string | undefined {
  if (outcome === 'drawn') return t('score.drawn');
  return outcome === 'lost' && best === 'lowest-win' ? t('score.lost') : undefined;
}

function metaOf({ name, helped, millis, outcome, measure }: NamedScore): Save['meta'] {
  const result = { won: outcome === 'won', ...(outcome === 'drawn' && { drawn: true }), measure };
  return { name, helped, millis, result };
}

/**
 * A challenge is a save that carries the result in place of the moves, so it is always short. One
 * that is sent back also carries the result that it answers.
 */
export function makeChallenge(save: Save, score: NamedScore, answers?: NamedScore): Save {
  const meta = { ...metaOf(score), ...(answers && { answers: metaOf(answers) }) };
  return { ...save, moves: [], meta };
}
