import caret from 'icon:caret-right';
import bulb from 'icon:lightbulb';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { formatDuration, formatNumber } from '../../platform/messages.ts';
import { player } from '../../data/players.ts';
import { branchId } from '../../data/slots.ts';
import { readLatest, resultChanges, type StoredResult } from '../../data/results.ts';
import { progressText as t } from '../../platform/texts.ts';
import { formatDate } from '../../platform/dates.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { Select } from '../../ui/controls/fields.tsx';
import { Icon } from '../../ui/controls/Icon.tsx';
import { Stars } from '../../ui/controls/Stars.tsx';
import { useRecords } from '../../ui/loading.tsx';
import { measureName, nameOf } from '../../play/games.ts';
import './History.css';
import { outcomeText, progressIn, total, type PerGame } from './game-progress.ts';

const ROWS = 10;

export function History({ perGame }: PerGame): JSX.Element {
  const { id } = player.value;
  const [{ game, skip }, show] = useState({ game: '', skip: 0 });
  const read = useRecords([resultChanges], () => readLatest(id, { game, skip, count: ROWS }), [
    id,
    game,
    skip,
  ]);
  // The last rows stay while the next are read, so that the page does not jump.
  const rows = useRef<readonly StoredResult[]>([]);
  rows.current = read ?? rows.current;
  const tallies = progressIn(perGame, game)?.tallies ?? perGame.flatMap((one) => one.tallies);
  const count = total(tallies, 'played');
  const games = perGame.map(({ module }) => ({ value: module.id, label: nameOf(module.id) }));
  return (
    <section class="panel history screen-only" aria-label={t('history')}>
      <header class="row spread">
        <h2>{t('history')}</h2>
        <Select
          label={t('game')}
          hideLabel
          value={game}
          options={[{ value: '', label: t('allGames') }, ...games]}
          onChange={(chosen) => show({ game: chosen, skip: 0 })}
        />
      </header>
      <ol>
        {rows.current.map((result) => (
          <Row key={result.id} result={result} perGame={perGame} />
        ))}
      </ol>
      {count > ROWS && (
        <footer class="row spread">
          <Button disabled={skip === 0} onClick={() => show({ game, skip: skip - ROWS })}>
            {t('newer')}
          </Button>
          <span class="quiet" role="status">
            {t('range', { from: skip + 1, to: Math.min(skip + ROWS, count), count })}
          </span>
          <Button disabled={skip + ROWS >= count} onClick={() => show({ game, skip: skip + ROWS })}>
            {t('older')}
          </Button>
        </footer>
      )}
    </section>
  );
}

function when(endedAt: number): string {
  const moment = new Date(endedAt);
  const thisYear = moment.getFullYear() === new Date().getFullYear();
  return formatDate(moment, {
    day: 'numeric',
    month: 'short',
    ...(thisYear ? { hour: 'numeric', minute: '2-digit' } : { year: 'numeric' }),
  });
}

function Row({ result, perGame }: PerGame & { result: StoredResult }): JSX.Element | null {
  const progress = progressIn(perGame, result.game);
  if (!progress) return null;
  const { game, variant, measure, stars = 0, helped, details } = result;
  return (
    <li style={{ '--accent': progress.module.accent }}>
      <a href={`#/review/${branchId(result)}`}>
        <span class="history-game">
          <b>{nameOf(game)}</b> <bdi>{details?.word ?? progress.variantName(variant)}</bdi>
        </span>
        <span class="history-when">{when(result.endedAt)}</span>
        <span class="history-measure">
          <small class="small-print">{measureName(game, result.best)}</small>{' '}
          {formatNumber(measure)}
        </span>
        <span class="history-time">{formatDuration(result.millis)}</span>
        <span class="history-outcome inline">
          {helped && (
            <span class="history-helped inline">
              <Icon path={bulb} /> {t('helped')}
            </span>
          )}
          {!helped && stars > 0 && <Stars count={stars} />} {outcomeText(result)}
        </span>
        <span class="history-review inline">
          <span>{t('review')}</span> <Icon path={caret} />
        </span>
      </a>
    </li>
  );
}
