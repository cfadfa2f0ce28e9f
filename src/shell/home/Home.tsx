import gear from 'icon:gear';
import moon from 'icon:moon';
import sun from 'icon:sun';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { GameModule } from '../../games/module.ts';
import { message } from '../../platform/messages.ts';
import { isDark, preferences } from '../../platform/preferences.ts';
import { gamesInProgress } from '../../platform/storage/games.ts';
import { player } from '../../platform/storage/players.ts';
import { IconButton, IconLink } from '../../ui/Button.tsx';
import { useAwaited } from '../../ui/loading.tsx';
import { Logo } from '../../ui/Logo.tsx';
import { GAMES, nameOf } from '../games.ts';
import { PlayerButton } from '../players/PlayerButton.tsx';
import { t } from '../t.ts';
import './Home.css';

export function Home(): JSX.Element {
  const { id } = player.value;
  const looked = useAwaited(() => gamesInProgress(id), [id]);
  const inProgress = looked && 'value' in looked ? looked.value : [];
  useLayoutEffect(() => void (document.title = 'Parlour'), []);
  return (
    <div class="home">
      <header class="home-bar">
        <h1>
          <Logo /> Parlour
        </h1>
        <IconButton
          icon={isDark.value ? sun : moon}
          label={t(isDark.value ? 'toLight' : 'toDark')}
          onClick={() => preferences.update({ theme: isDark.value ? 'light' : 'dark' })}
        />
        <IconLink href="#/settings" icon={gear} label={t('settings')} />
        <PlayerButton />
      </header>
      <main class="home-main">
        <ul class="home-games" aria-label={t('games')}>
          {GAMES.map((game) => (
            <GameTile key={game.id} game={game} inProgress={inProgress.includes(game.id)} />
          ))}
        </ul>
      </main>
      <footer class="home-foot">
        <span>{t('promise')}</span>
        <a href="#/about">{t('about')}</a>
      </footer>
    </div>
  );
}

function GameTile({ game, inProgress }: { game: GameModule; inProgress: boolean }): JSX.Element {
  return (
    <li style={{ '--accent': game.accent }}>
      <a class="game-tile" href={`#/${game.id}`}>
        <div class="game-tile-cover" aria-hidden="true" dir="ltr">
          <game.Cover />
        </div>
        <h2>{nameOf(game.id)}</h2>
        <p>{message(`${game.id}.cover.line`)}</p>
        {inProgress && <span class="game-tile-badge">{t('carryOn')}</span>}
      </a>
    </li>
  );
}
