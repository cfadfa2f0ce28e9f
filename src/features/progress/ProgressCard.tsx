import map from 'icon:map-trifold';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatDay } from '../../platform/dates.ts';
import { formatNumber, language, message } from '../../platform/messages.ts';
import type { Tally } from '../../data/results.ts';
import { mondayOf } from '../../data/weeks.ts';
import { progressText as t } from '../../platform/texts.ts';
import { GameCover } from '../../play/GameCover.tsx';
import { Chart } from '../../ui/charts/Chart.tsx';
import { Select } from '../../ui/controls/fields.tsx';
import { Icon } from '../../ui/controls/Icon.tsx';
import { Stars } from '../../ui/controls/Stars.tsx';
import { nameOf } from '../../play/games.ts';
import { journeyRoute } from '../journey/journey.ts';
import { PracticeProgress } from '../practice/PracticeProgress.tsx';
import './ProgressCard.css';
import { total, type GameProgress, type PerGame } from './game-progress.ts';
import { Totals } from './Totals.tsx';
import { trendOf } from './trend.ts';

export function ProgressCard({ progress }: { readonly progress: GameProgress }): JSX.Element {
  const { module, tallies } = progress;
  const name = nameOf(module.id);
  const helped = total(tallies, 'helped');
  return (
    <section class="panel progress-card" aria-label={name} style={{ '--accent': module.accent }}>
      <header class="inline">
        <GameCover game={module.id} class="progress-card-cover" />
        <div>
          <h2>{name}</h2>
          {helped > 0 && <p>{t('helpedCount', { count: helped })}</p>}
        </div>
      </header>
      <Totals tallies={tallies} />
      <OneVariant progress={progress} />
      {module.hasJourney && (
        <a class="button button-plain screen-only" href={`#/${journeyRoute(module.id)}`}>
          <Icon path={map} />
          <span>{t('journey', progress.journey)}</span>
        </a>
      )}
    </section>
  );
}

/** The games that have no result yet, each a small way in. */
export function Unplayed({ perGame }: PerGame): JSX.Element {
  return (
    <ul class="unplayed">
      {perGame.map(({ module }) => (
        <li key={module.id} style={{ '--accent': module.accent }}>
          <a href={`#/${module.id}`}>
            <GameCover game={module.id} class="progress-card-cover" />
            {t('play', { game: nameOf(module.id) })}
          </a>
        </li>
      ))}
    </ul>
  );
}

/** Like is compared with like: a best and a chart belong to one variant. */
function OneVariant({ progress }: { readonly progress: GameProgress }): JSX.Element | null {
  const { module, tallies, variantName } = progress;
  const [chosen, choose] = useState<string>();
  const tally = tallies.find(({ variant }) => variant === chosen) ?? tallies[0];
  if (!tally) return null;
  const options = tallies
    .map(({ variant }) => ({ value: variant, label: variantName(variant) }))
    .sort((one, other) => one.label.localeCompare(other.label, language.value, { numeric: true }));
  return (
    <>
      <div class="progress-card-variant spread">
        {options.length > 1 && (
          <Select
            label={t('kindOf', { game: nameOf(module.id) })}
            hideLabel
            value={tally.variant}
            options={options}
            onChange={choose}
          />
        )}
        <h3 class={options.length > 1 ? 'print-only' : ''}>{variantName(tally.variant)}</h3>
        {tally.variant !== progress.journeyVariant && <Best tally={tally} />}
      </div>
      <WeeklyChart tally={tally} />
      {module.hasPractice && <PracticeProgress tally={tally} />}
    </>
  );
}

function Best({ tally: { game, best, par, stars } }: { readonly tally: Tally }): JSX.Element {
  if (best === undefined) return <p class="progress-card-best quiet">{t('noBest')}</p>;
  return (
    <p class="progress-card-best">
      <span class="quiet inline">
        {t('best')} {stars > 0 && <Stars count={stars} />}
      </span>{' '}
      <b>
        {par === undefined && <small class="quiet">{message(`${game}.measure`)} </small>}
        {par === undefined ? formatNumber(best) : t('bestOverPar', { best, par })}
      </b>
    </p>
  );
}

function formatAverage(value: number): string {
  return formatNumber(value < 100 ? Math.round(value * 10) / 10 : Math.round(value));
}

function WeeklyChart({ tally }: { readonly tally: Tally }): JSX.Element | null {
  const trend = trendOf(tally.weeks);
  if (!trend) return null;
  const { firstWeek, alone, helped } = trend;
  const anyHelped = helped.some((average) => average !== undefined);
  return (
    <Chart
      title={message(`${tally.game}.${tally.par === undefined ? 'measure' : 'overPar'}`)}
      across={t('week')}
      values={alone}
      second={anyHelped ? { title: t('helped'), values: helped } : undefined}
      format={formatAverage}
      labelOf={(index) =>
        formatDay(mondayOf(firstWeek + index), { day: 'numeric', month: 'short' })
      }
    />
  );
}
