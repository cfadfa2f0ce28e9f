import type { JSX } from 'preact';
import type { Tally } from '../../../platform/storage/results.ts';
import { Stars } from '../../../ui/Stars.tsx';
import type { KlotskiTable } from './props.ts';
import { t } from './t.ts';

export function tallyOf(table: KlotskiTable, variant: string): Tally | undefined {
  return table.tallies.value.find((tally) => tally.variant === variant);
}

/** A layout's fewest moves, with the player's best and stars. */
export function Record(props: { fewest: number; tally: Tally | undefined }): JSX.Element {
  const { best, wins = 0, stars = 0 } = props.tally ?? {};
  return (
    <span class="klotski-record">
      <span>{t('fewestMoves', { count: props.fewest })}</span>
      {best !== undefined && <span>{t('yourBest', { count: best })}</span>}
      {best === undefined && wins > 0 && <span>{t('wonWithHelp')}</span>}
      <Stars count={stars} />
    </span>
  );
}
