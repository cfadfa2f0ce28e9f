import star from 'icon:star-fill';
import type { JSX } from 'preact';
import { formatNumber } from '../../platform/messages.ts';
import { currentPlayerId } from '../../data/define-record.ts';
import { playText as play, shellText as t, journeyText as journey } from '../../platform/texts.ts';
import { Icon } from '../../ui/controls/Icon.tsx';
import { useRecords } from '../../ui/loading.tsx';
import { furthestOf, solvedLevels } from './records.ts';
import './JourneyProgress.css';

/** How far the player has come in a game's journey. */
export function JourneyProgress({ game }: { readonly game: string }): JSX.Element {
  const player = currentPlayerId.value;
  const solved = useRecords([solvedLevels], () => solvedLevels.all(player, game), [player, game]);
  const { level, stars } = furthestOf(solved ?? []);
  if (level === 1) return <>{t('journey')}</>;
  return (
    <>
      <span
        class="game-card-stars inline"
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
