import type { JSX } from 'preact';
import { formatNumber, locale } from '../../platform/messages.ts';
import { gentle } from '../../data/preferences.ts';
import type { Tally } from '../../data/results.ts';
import { progressText as t } from '../../platform/texts.ts';
import { total } from './game-progress.ts';

/** Time spent, in one unit: `40 sec`, `25 min`, `3.5 hr`. */
export function formatTimeSpent(millis: number): string {
  const minutes = millis / 60_000;
  const unit = minutes >= 60 ? 'hour' : minutes >= 1 ? 'minute' : 'second';
  const amount = { hour: minutes / 60, minute: minutes, second: minutes * 60 }[unit];
  const maximumFractionDigits = unit === 'hour' && amount < 10 ? 1 : 0;
  return amount.toLocaleString(locale.value, { style: 'unit', unit, maximumFractionDigits });
}

/**
 * Stars are the most earned in each variant, so playing one again adds none. A gentle player's time
 * is told day by day instead, since it takes in more than finished games.
 */
export function Totals({ tallies }: { readonly tallies: readonly Tally[] }): JSX.Element {
  const stars = total(tallies, 'stars');
  const figures = [
    [t('played'), formatNumber(total(tallies, 'played'))],
    ...(gentle.value ? [] : [[t('wins'), formatNumber(total(tallies, 'wins'))]]),
    ...(stars > 0 ? [[t('stars'), formatNumber(stars)]] : []),
    ...(gentle.value ? [] : [[t('time'), formatTimeSpent(total(tallies, 'millis'))]]),
  ];
  return (
    <dl class="totals">
      {figures.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
