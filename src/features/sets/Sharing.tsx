import type { JSX } from 'preact';
import { isOwner, shareSet } from '../../content/sets/edits.ts';
import type { OwnSet } from '../../content/sets/library.ts';
import type { ItemSet } from '../../content/sets/set.ts';
import { player, players } from '../../data/players.ts';
import { setsText as t } from '../../platform/texts.ts';
import { playerName } from '../../play/player-name.ts';
import { Choice } from '../../ui/controls/fields.tsx';
import { isAnyLinked } from '../devices/reach.ts';

/** Says that a set is shared, and by whom. Of a private or a built-in set it says nothing. */
export function SharingNote({
  set,
}: {
  set: ItemSet & Partial<Pick<OwnSet, 'head'>>;
}): JSX.Element | null {
  const owner = players.value.find(({ id }) => id === set.head?.player);
  if (!owner || !set.head?.shared) return null;
  const isOwn = owner.id === player.value.id;
  return <p class="quiet">{t(isOwn ? 'shared' : 'sharedBy', { name: playerName(owner) })}</p>;
}

/** Its owner chooses who sees a set, once there is anyone to hide it from. */
export function SharingChoice({ set }: { readonly set: OwnSet }): JSX.Element | null {
  const isShared = set.head.shared === true;
  if (!isOwner(set)) return <SharingNote set={set} />;
  if (players.value.length < 2 && !isShared) return null;
  const options = [
    { value: false, label: t('only', { name: playerName(player.value) }) },
    { value: true, label: t('everyone') },
  ];
  const onChange = (shared: boolean): void => shareSet(set, shared);
  return (
    <>
      <Choice label={t('whoSees')} value={isShared} options={options} onChange={onChange} />
      {isAnyLinked([set.head.player]) && <p class="quiet">{t('whoSeesLinked')}</p>}
    </>
  );
}
