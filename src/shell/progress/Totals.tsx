import type { JSX } from 'preact';
import { formatNumber } from '../../platform/messages.ts';
import type { Tally } from '../../platform/storage/results.ts';
import { formatTimeSpent } from './figures.ts';
import { total } from './standing.ts';
import { t } from './t.ts';

/** Stars are the most earned in each variant, so playing one again adds none. */
export function Totals({ tallies }: { readonly tallies: readonly Tally[] }): JSX.Element {
  const stars = total(tallies, 'stars');
  const figures = [
    [t('played'), formatNumber(total(tallies, 'played'))],
    [t('wins'), formatNumber(total(tallies, 'wins'))],
    ...(stars > 0 ? [[t('stars'), formatNumber(stars)]] : []),
    [t('time'), formatTimeSpent(total(tallies, 'millis'))],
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
