// The parts of a game's card that only a returning player has. A first visit does not fetch them.
import star from 'icon:star-fill';
import type { JSX } from 'preact';
import { formatNumber } from '../../platform/messages.ts';
import { currentPlayerId } from '../../data/define-record.ts';
import { readResult } from '../../data/results.ts';
import { playText as play, shellText as t, journeyText as journey } from '../../platform/texts.ts';
import { Icon } from '../../ui/controls/Icon.tsx';
import { Stars } from '../../ui/controls/Stars.tsx';
import { useRecords } from '../../ui/loading.tsx';
import { measureName } from '../../play/games.ts';
import { readFurthest, solvedLevels } from '../journey/records.ts';
import './CardProgress.css';

/** How today's puzzle ended. `id` is the finished game's. */
export function DailyResult({ id }: { readonly id: string }): JSX.Element {
  const result = useRecords([], () => readResult(id), [id]);
  if (!result) return <span>{t('todaysPuzzle')}</span>;
  const { game, best, measure, outcome, helped, stars } = result;
  const won = outcome === 'won';
  // Where only a win is ranked, a lost game's figure says nothing.
  if (!won && best === 'lowest-win') return <span>{play('score.lost')}</span>;
  return (
    <span class="game-card-result">
      <span>{`${measureName(game, best)} ${formatNumber(measure)}`}</span>
      {won && !helped && stars ? <Stars count={stars} /> : null}
    </span>
  );
}

/** How far the player has come in a game's journey. */
export function JourneyProgress({ game }: { readonly game: string }): JSX.Element {
  const inputs = [game, currentPlayerId.value];
  const furthest = useRecords([solvedLevels], () => readFurthest(game), inputs);
  if (!furthest || furthest.level === 1) return <>{t('journey')}</>;
  const { level, stars } = furthest;
  return (
    <>
      <span
        class="game-card-stars"
        role="img"
        aria-label={play('ending.starsEarned', { count: stars })}
      >
        <Icon path={star} />
        {formatNumber(stars)}
      </span>{' '}
      <span>{journey('level', { level })}</span>
    </>
  );
}
