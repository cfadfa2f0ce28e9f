import type { Summary } from '../../engine/rules.ts';
import type { Table } from '../../games/table.ts';
import { formatDuration, formatNumber, message } from '../../platform/messages.ts';
import { t } from './t.ts';

/** How a game went, with nothing in it that gives the deal away. */
export interface Score extends Pick<Summary, 'measure' | 'best' | 'stars'> {
  readonly game: string;
  readonly won: boolean;
  readonly helped: boolean;
  readonly millis: number;
}

export function scoreOn(table: Table, game: string): Score | undefined {
  const ended = table.game.peek();
  if (!ended || ended.status === 'playing') return undefined;
  const { measure, best, stars } = ended.summary;
  const millis = table.clock.since('start');
  return { game, won: ended.status === 'won', helped: ended.helped, measure, best, stars, millis };
}

/** A score as labels and values, to show or to copy. */
export function linesOf(score: Score): [label: string, value: string][] {
  return [
    [t('score.result'), t(score.won ? 'score.won' : 'score.finished')],
    [message(`${score.game}.measure`), formatNumber(score.measure)],
    [t('score.time'), formatDuration(score.millis)],
    [t('score.help'), t(score.helped ? 'score.helped' : 'score.unhelped')],
  ];
}
