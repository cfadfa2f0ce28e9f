import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { trackOf } from '../../../content/music/tracks.ts';
import { preloadMedia } from '../../../content/sets/media.ts';
import { playEffect, playMusic } from '../../../platform/audio/sound.ts';
import { isDark, preferences } from '../../../data/preferences.ts';
import { pageVisible } from '../../../platform/visibility.ts';
import { uiText as shared } from '../../../platform/texts.ts';
import { useShortcuts } from '../../../ui/controls/command.ts';
import { ChromeContext, useChrome, type EndingWords } from '../../../ui/frame/chrome.ts';
import { GameFrame } from '../../../ui/frame/GameFrame.tsx';
import { useChanges, useClockHeld } from '../../hooks.ts';
import type { MemoriaGame, MemoriaProps } from '../dealing.ts';
import { starsIn, themeStars } from '../records.ts';
import { missSeconds } from '../timing.ts';
import { Intro } from './Intro.tsx';
import { Panels } from './Panels.tsx';
import { Play } from './Play.tsx';
import './Screen.css';
import { isStill, paletteOf, settings } from './settings.ts';
import { Tools, type PanelName } from './Tools.tsx';
import { earnsStars, endingWords, t } from './words.ts';

const WIN_SECONDS = 5;

interface BackdropProps {
  readonly game: MemoriaGame | undefined;
  readonly children: ComponentChildren;
}

/** The colours and the music of the game in hand, or of the menu. */
function Backdrop({ game, children }: BackdropProps): JSX.Element {
  const theme = game?.view.theme;
  const { background, plainGame } = settings.value;
  const coloured = game !== undefined && background && plainGame !== game.id;
  const music = theme === undefined || theme === 'own' ? 'menu' : theme;
  useLayoutEffect(() => playMusic(trackOf(music)), [music]);
  useLayoutEffect(() => () => playMusic(undefined), []);
  useLayoutEffect(() => preloadMedia(game?.info.faces ?? []), [game?.id]);
  // Dialogs and toasts lie outside this element.
  const still = isStill();
  useLayoutEffect(() => {
    document.body.classList.toggle('memoria-still', still);
    return () => document.body.classList.remove('memoria-still');
  }, [still]);
  return (
    <div
      class={`memoria memoria-in-${theme ?? 'menu'} ${coloured ? 'memoria-coloured' : ''}`}
      style={paletteOf(theme ?? 'own')}
      data-motion={still ? 'reduced' : undefined}
    >
      {children}
    </div>
  );
}

/** Keeps the stars of a round that has just been finished. */
function keepStars(game: MemoriaGame, player: string): void {
  const { theme } = game.view;
  const stars = game.summary.stars ?? 0;
  const finishedRound = game.events.some(({ type }) => type === 'round');
  if (finishedRound && earnsStars(game) && stars > starsIn(theme)) {
    themeStars.put({ player, theme, stars });
  }
}

/** With `showThemes`, the ending leads back to the menu, by itself after a pause. */
function endingOf(game: MemoriaGame, showThemes: (() => void) | undefined): EndingWords {
  const seconds = game.status === 'won' ? WIN_SECONDS : missSeconds(game.view.round);
  return {
    ...endingWords(game),
    still: game.view.theme === 'mono' || isStill(),
    ...(showThemes && {
      next: { label: t('themes'), run: showThemes },
      movesOnAfter: seconds * 1000,
    }),
  };
}

export function Screen(props: MemoriaProps): JSX.Element {
  const { session, host } = props;
  const { gentle } = session;
  const chrome = useChrome();
  const latest = session.game.value;
  const isTitled = chrome.title !== t('cover.name');
  const returnsToThemes = session.offers('options') && !gentle;
  // Someone who comes back to a study finds it paused.
  const [panel, setPanel] = useState<PanelName | undefined>(
    latest?.cause === 'restored' && latest.due && !gentle ? 'menu' : undefined,
  );
  const [arriving, setArriving] = useState(true);
  /** The id of the finished game that has been cleared from the table. */
  const [cleared, setCleared] = useState(
    latest?.status !== 'playing' && latest?.cause !== 'opened' ? latest?.id : undefined,
  );
  const game = returnsToThemes && latest?.id === cleared ? undefined : latest;
  const paused = panel !== undefined;

  function showThemes(): void {
    if (returnsToThemes && game?.status === 'won') playEffect('fanfare');
    setCleared(latest?.id);
    setArriving(false);
    setPanel('menu');
  }

  function toggle(name: PanelName): void {
    if (panel === name || (panel && name === 'menu')) setPanel(undefined);
    else if (name === 'menu' && game?.status !== 'playing') showThemes();
    else setPanel(name);
  }

  function endGame(): void {
    session.play('end');
    if (returnsToThemes) showThemes();
    else setPanel(undefined);
  }

  function switchLightOrDark(): void {
    preferences.update({ theme: isDark.value ? 'light' : 'dark' });
    if (game) settings.update({ plainGame: game.id });
  }

  useClockHeld(session.clock, paused);
  useChanges(session, (changed) => {
    keepStars(changed, host.player.id);
    if (changed.id !== latest?.id) setPanel(undefined);
  });
  useLayoutEffect(() => {
    if (!pageVisible.value && game?.due && !gentle) setPanel(panel ?? 'menu');
  }, [pageVisible.value]);
  useShortcuts(
    gentle ? [] : [{ label: shared('menu'), keys: ['Escape'], run: () => toggle('menu') }],
  );
  const withHelpPanel = useMemo(
    () => (gentle ? chrome : { ...chrome, showHelp: () => toggle('help') }),
    [chrome, panel],
  );

  const isOver = game !== undefined && game.status !== 'playing';
  return (
    <Backdrop game={game}>
      <ChromeContext.Provider value={withHelpPanel}>
        <GameFrame
          class={gentle ? 'memoria-gentle' : isTitled ? 'memoria-titled' : ''}
          tools={
            gentle ? undefined : (
              <Tools panel={panel} onToggle={toggle} onLightOrDark={switchLightOrDark} />
            )
          }
          ending={isOver && !paused && endingOf(game, returnsToThemes ? showThemes : undefined)}
        >
          <div class="memoria-table" inert={paused}>
            {game ? (
              <Play key={game.id} session={session} game={game} paused={paused} />
            ) : (
              <Intro arriving={arriving} paused={paused} onThemes={showThemes} />
            )}
          </div>
          {panel && (
            <Panels
              {...props}
              panel={panel}
              onEndGame={endGame}
              onClose={() =>
                game || arriving || panel === 'menu' ? setPanel(undefined) : showThemes()
              }
            />
          )}
        </GameFrame>
      </ChromeContext.Provider>
    </Backdrop>
  );
}
