import target from 'icon:target';
import type { JSX } from 'preact';
import { formatDate } from '../../platform/dates.ts';
import { formatPercent } from '../../platform/messages.ts';
import type { Tally } from '../../data/results.ts';
import { practiceText as t } from '../../platform/texts.ts';
import { Chart } from '../../ui/charts/Chart.tsx';
import { Icon } from '../../ui/controls/Icon.tsx';
import { useRecords } from '../../ui/loading.tsx';
import { reviews } from '../review/records.ts';

const MOST_CHARTED = 50;

/** For the progress page: the accuracy of a variant's latest reviewed games, and the way to practice. */
export function PracticeProgress({ tally }: { readonly tally: Tally }): JSX.Element {
  const { player, game, variant } = tally;
  const all = useRecords([reviews], () => reviews.all(player, game), [player, game]) ?? [];
  const rated = all
    .filter((review) => review.variant === variant && review.accuracy !== undefined)
    .sort((one, other) => one.endedAt - other.endedAt)
    .slice(-MOST_CHARTED);
  return (
    <>
      {rated.length > 1 && (
        <Chart
          title={t('accuracy')}
          across={t('day')}
          values={rated.map(({ accuracy }) => accuracy)}
          top={1}
          format={(share) => formatPercent(share)}
          labelOf={(index) =>
            formatDate(new Date(rated[index]?.endedAt ?? 0), { day: 'numeric', month: 'short' })
          }
        />
      )}
      <a class="button button-plain screen-only" href={`#/practice/${game}`}>
        <Icon path={target} />
        <span>{t('practise')}</span>
      </a>
    </>
  );
}
