import chart from 'icon:chart-line-up';
import flame from 'icon:flame-fill';
import gear from 'icon:gear';
import moon from 'icon:moon';
import sun from 'icon:sun';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { formatDay } from '../../platform/dates.ts';
import { gentle, isDark, preferences } from '../../data/preferences.ts';
import { showTitle } from '../../platform/title.ts';
import { shellText as t } from '../../platform/texts.ts';
import { HomeLink } from '../../play/pins/HomeLink.tsx';
import { Pins } from '../../play/pins/Pins.tsx';
import { IconButton, IconLink } from '../../ui/controls/Button.tsx';
import { Icon, Logo } from '../../ui/controls/Icon.tsx';
import { onDemand } from '../../ui/loading.tsx';
import { today, useDailies } from '../../play/daily/dailies.ts';
import { shownGames } from '../../play/games.ts';
import { HOME_NOTES, PIN_LOOKS, TILES } from '../features.ts';
import { PlayerButton } from '../players/PlayerButton.tsx';
import { GameCard } from './GameCard.tsx';
import './Home.css';

/** Today: each game as it stands, the streak, and whatever waits for this player. */
export function Home(): JSX.Element {
  const { slots = [], streak, done } = useDailies();
  const games = shownGames();
  useLayoutEffect(() => showTitle(), []);
  return (
    <div class="home">
      <HomeBar />
      <main class="home-main">
        <div class="home-today spread">
          <h2>
            {t('today')}{' '}
            <small class="quiet">
              {formatDay(today.value, { weekday: 'long', day: 'numeric', month: 'long' })}
            </small>
          </h2>
          {!gentle.value && (
            <a class="button home-streak" href="#/daily" data-lit={done.has(today.value)}>
              <Icon path={flame} />
              <span>{t('streak', { count: streak })}</span>
            </a>
          )}
        </div>
        <Pins looks={PIN_LOOKS} />
        <ul class="home-games" data-count={games.length} aria-label={t('games')}>
          {games.map((module) => (
            <GameCard
              key={module.id}
              module={module}
              slots={slots.filter(({ game }) => game === module.id)}
            />
          ))}
        </ul>
        {!gentle.value && <Tiles />}
        {!gentle.value && HOME_NOTES.map((Note, index) => <Note key={index} />)}
      </main>
      <footer class="home-foot wrapped small-print">
        <span>{t('promise')}</span>
        <button type="button" onClick={openLink}>
          {t('openLink')}
        </button>
        <a href="#/about">{t('about')}</a>
      </footer>
    </div>
  );
}

function Tiles(): JSX.Element {
  return (
    <div class="home-links columns">
      {TILES.map(({ route, icon }) => (
        <HomeLink key={route} route={route} icon={icon} title={t(route)}>
          {t(`${route}Line`)}
        </HomeLink>
      ))}
    </div>
  );
}

function openLink(): void {
  onDemand(import('../links/OpenLink.tsx'), ({ askForLink }) => askForLink());
}

function HomeBar(): JSX.Element {
  return (
    <header class="home-bar inline">
      <h1 class="inline">
        <Logo /> Parlour
      </h1>
      {!gentle.value && (
        <>
          <IconLink href="#/progress" icon={chart} label={t('progress')} />
          <IconButton
            icon={isDark.value ? sun : moon}
            label={t(isDark.value ? 'toLight' : 'toDark')}
            onClick={() => preferences.update({ theme: isDark.value ? 'light' : 'dark' })}
          />
        </>
      )}
      <IconLink href="#/settings" icon={gear} label={t('settings')} />
      <PlayerButton />
    </header>
  );
}
