// Only a returning player has a result, so a first visit does not fetch this file.
import type { JSX } from 'preact';
import { formatNumber } from '../../platform/messages.ts';
import { readResult, resultChanges } from '../../data/results.ts';
import { shellText as t } from '../../platform/texts.ts';
import { Stars } from '../../ui/controls/Stars.tsx';
import { useRecords } from '../../ui/loading.tsx';
import { measureName } from '../../play/games.ts';
import { drawOrLoss } from '../../play/page/score.ts';
import './DailyResult.css';

/** How today's puzzle ended. `id` is the finished game's. */
export function DailyResult({ id }: { readonly id: string }): JSX.Element {
  const result = useRecords([resultChanges], () => readResult(id), [id]);
  if (!result) return <span>{t('todaysPuzzle')}</span>;
  const { game, best, measure, helped, stars } = result;
  const loss = drawOrLoss(result);
  // Where only a win is ranked, a lost game's figure says nothing.
  if (loss) return <span>{loss}</span>;
  return (
    <span class="game-card-result spread">
      <span>{`${measureName(game, best)} ${formatNumber(measure)}`}</span>
      {!helped && stars ? <Stars count={stars} /> : null}
    </span>
  );
}
