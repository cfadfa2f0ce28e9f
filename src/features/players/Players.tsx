import merge from 'icon:arrows-merge';
import check from 'icon:check';
import pencil from 'icon:pencil-simple';
import plus from 'icon:plus';
import type { JSX } from 'preact';
import { player, players, switchPlayer } from '../../data/players.ts';
import { playersText as t } from '../../platform/texts.ts';
import { Button, IconButton } from '../../ui/controls/Button.tsx';
import { Warning } from '../../ui/controls/Warning.tsx';
import { Icon } from '../../ui/controls/Icon.tsx';
import { showDialog } from '../../ui/overlays/Dialog.tsx';
import { Guard } from '../../play/gentle/Guard.tsx';
import { offerJoining } from './ManagePlayer.tsx';
import { namesakesOf, pictureOf, playerName } from '../../play/player-name.ts';
import { showPlayerForm } from './PlayerForm.tsx';
import './Players.css';

export function choosePlayer(): void {
  void showDialog(t('who'), (close) => (
    <Guard>
      <Players onChosen={close} />
    </Guard>
  ));
}

/** Everyone who plays on this device, to switch between, edit or add to. */
export function Players({ onChosen }: { readonly onChosen?: () => void }): JSX.Element {
  async function choose(id: string | undefined): Promise<void> {
    if (id === undefined) return;
    await switchPlayer(id);
    onChosen?.();
  }
  const repeated = players.value.findLast((one) => namesakesOf(one).length > 0);
  return (
    <>
      <p class="quiet">{t('note')}</p>
      <ul class="players stack">
        {players.value.map((one) => (
          <li key={one.id} class="inline">
            <button
              type="button"
              class="button button-plain"
              aria-pressed={one.id === player.value.id}
              onClick={() => void choose(one.id)}
            >
              <img src={pictureOf(one)} alt="" />
              <bdi>{playerName(one)}</bdi>
              {one.id === player.value.id && <Icon path={check} />}
            </button>
            <IconButton
              icon={pencil}
              label={t('edit', { name: playerName(one) })}
              onClick={() => void showPlayerForm(one)}
            />
          </li>
        ))}
      </ul>
      {repeated && (
        <>
          <Warning text={t('twoCalled', { name: repeated.name })} />
          <Button icon={merge} onClick={() => void offerJoining(repeated)}>
            {t('join.title')}
          </Button>
        </>
      )}
      <Button icon={plus} onClick={() => void showPlayerForm().then(choose)}>
        {t('add')}
      </Button>
    </>
  );
}
