import type { JSX } from 'preact';
import { player, type Leaving } from '../../data/players.ts';
import { playersText as t } from '../../platform/texts.ts';
import { pictureOf, playerName } from '../../play/player-name.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { Dialog } from '../../ui/overlays/Dialog.tsx';

/** Says who is playing, now that this tab's player has been deleted or joined into another. */
export function PlayerChanged(props: Leaving & { readonly onClose: () => void }): JSX.Element {
  const { leftName, isJoined, onClose } = props;
  const now = playerName(player.value);
  const carryOn = (
    <Button autofocus kind="primary" onClick={onClose}>
      {t('changed.carryOn')}
    </Button>
  );
  return (
    <Dialog title={t('changed', { name: now })} onClose={onClose} actions={carryOn}>
      <img src={pictureOf(player.value)} alt="" width="72" height="72" />
      <p role="alert">
        {t(isJoined ? 'joined' : 'gone', { name: leftName || t('changed.previous'), other: now })}
      </p>
    </Dialog>
  );
}
