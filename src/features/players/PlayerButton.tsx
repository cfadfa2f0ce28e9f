import type { JSX } from 'preact';
import { player } from '../../data/players.ts';
import { shellText as t } from '../../platform/texts.ts';
import { onDemand } from '../../ui/loading.tsx';
import { pictureOf, playerName } from '../../play/player-name.ts';
import './PlayerButton.css';

export function PlayerButton(): JSX.Element {
  const name = playerName(player.value);
  return (
    <button
      type="button"
      class="button player-button"
      aria-label={t('changePlayer', { name })}
      onClick={() => onDemand(import('./Players.tsx'), ({ choosePlayer }) => choosePlayer())}
    >
      <img src={pictureOf(player.value)} alt="" />
      <bdi>{name}</bdi>
    </button>
  );
}
