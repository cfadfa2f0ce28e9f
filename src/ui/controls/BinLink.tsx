import trash from 'icon:trash';
import type { JSX } from 'preact';
import { readBin, type Binned } from '../../data/bin.ts';
import { currentPlayerId } from '../../data/define-record.ts';
import { revisionOf } from '../../data/revisions.ts';
import { binText as t } from '../../platform/texts.ts';
import { useRecords } from '../loading.tsx';
import { Icon } from './Icon.tsx';

/** The current player's Recently deleted, read again when one of these stores changes. */
export function useBin(stores: readonly string[]): Binned[] | undefined {
  const player = currentPlayerId.value;
  const follows = stores.map((store) => ({ revision: revisionOf(store) }));
  return useRecords(follows, () => readBin(player), [player]);
}

/** A quiet way to Recently deleted, while it holds something from one of these stores. */
export function BinLink({ stores }: { readonly stores: readonly string[] }): JSX.Element | null {
  if (!useBin(stores)?.some(({ key }) => stores.includes(key[0]))) return null;
  return (
    <a class="button button-quiet quiet screen-only" href="#/deleted">
      <Icon path={trash} />
      {t('title')}
    </a>
  );
}
