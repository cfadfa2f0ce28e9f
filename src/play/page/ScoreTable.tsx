import trophy from 'icon:trophy-fill';
import type { JSX } from 'preact';
import { compareScores, type Score } from '../../engine/score.ts';
import { formatDuration, formatNumber } from '../../platform/messages.ts';
import { playText as t } from '../../platform/texts.ts';
import { Icon } from '../../ui/controls/Icon.tsx';
import { measureName } from '../games.ts';
import { drawOrLoss, type NamedScore } from './score.ts';
import './ScoreTable.css';

function remarksOn(score: Score): string {
  return [drawOrLoss(score), score.helped && t('score.helped')].filter(Boolean).join(' · ');
}

/** Results on one deal, side by side. The best has a trophy, unless all are level. */
export function ScoreTable(props: { game: string; scores: readonly NamedScore[] }): JSX.Element {
  const { game, scores } = props;
  const leads = (score: Score): boolean =>
    scores.every((other) => compareScores(score, other) <= 0) &&
    scores.some((other) => compareScores(score, other) < 0);
  return (
    <table class="score-table">
      <thead>
        <tr>
          <td />
          <th scope="col">{scores[0] && measureName(game, scores[0].best)}</th>
          <th scope="col">{t('score.time')}</th>
        </tr>
      </thead>
      <tbody>
        {scores.map((score, index) => (
          <tr key={index}>
            <th scope="row">
              <bdi>{score.name}</bdi> {leads(score) && <Icon path={trophy} />}
              <small>{remarksOn(score)}</small>
            </th>
            <td>{formatNumber(score.measure)}</td>
            <td>{formatDuration(score.millis)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
