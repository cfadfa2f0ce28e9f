import map from 'icon:map-trifold';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { ok } from '../../engine/result.ts';
import type { GameModule } from '../../games/contract.ts';
import { message } from '../../platform/messages.ts';
import { navigate, path, type RouteProps } from '../../platform/navigation.ts';
import { currentPlayerId } from '../../data/define-record.ts';
import { journeyText as t } from '../../platform/texts.ts';
import { Icon } from '../../ui/controls/Icon.tsx';
import { LoadFailed, useAwaited, useRecords } from '../../ui/loading.tsx';
import { say } from '../../ui/overlays/say.ts';
import { nameOf } from '../../play/games.ts';
import { saveOf } from '../../play/modes/dealing.ts';
import type { Mode } from '../../play/modes/mode.ts';
import { NotGentle } from '../../play/gentle/NotGentle.tsx';
import { PlayPage } from '../../play/page/PlayPage.tsx';
import { journeyOf, journeyRoute, type Level } from './journey.ts';
import { JourneyMap } from './JourneyMap.tsx';
import './JourneyPage.css';
import { solvedLevels } from './records.ts';

/** The page before this one, and this one. */
let visited = ['', ''];
path.subscribe((address) => (visited = [visited[1] ?? '', address]));

function LevelBanner({ game, level }: { game: string; level: Level }): JSX.Element {
  return (
    <div class="journey-banner inline" data-teaches={level.teaches}>
      <a class="button button-quiet" href={`#/${journeyRoute(game)}`}>
        <Icon path={map} />
        {t('map')}
      </a>
      <p>
        <strong>{message(`${game}.chapter.${level.chapter}`)}</strong>
        {message(`${game}.chapter.${level.chapter}.idea`)}
      </p>
    </div>
  );
}

function levelMode(game: string, level: Level, following: Level | undefined): Mode {
  return {
    slot: `journey/${level.id}`,
    title: t('level', { level: level.number }),
    subtitle: nameOf(game),
    offers: ['hint'],
    attempts: 'free',
    deal: (definition) => Promise.resolve(ok(saveOf(definition, level.setup))),
    // A finished level starts afresh, but its review leads back to its ending.
    async onOpen(session) {
      const isOver = session.game.peek()?.status !== 'playing';
      if (isOver && !visited[0]?.startsWith('review/')) await session.restart();
    },
    onEnd({ status, counts, summary }) {
      if (status !== 'won') return;
      const stars = counts ? (summary.stars ?? 1) : 0;
      const leadsTo = (following ?? level).number;
      solvedLevels.put({ player: currentPlayerId.peek(), game, level: level.id, stars, leadsTo });
    },
    next(session) {
      if (session.game.peek()?.status === 'lost') {
        return { label: t('tryAgain'), run: () => session.restart() };
      }
      return {
        label: t(following ? 'nextLevel' : 'map'),
        run: () => navigate(journeyRoute(game, following), { replace: true }),
      };
    },
    Banner: () => <LevelBanner game={game} level={level} />,
  };
}

type JourneyPageProps = RouteProps & { readonly module: GameModule };

/** `#/GAME/journey` is the map, and `#/GAME/journey/12` a level. */
export function JourneyPage({ module, rest }: JourneyPageProps): JSX.Element | null {
  const [number = ''] = rest.split('/');
  const { id } = module;
  const loaded = useAwaited(async () => {
    const game = await module.load();
    return { game, chapters: (await game.dealing.journey?.()) ?? [] };
  }, [module]);
  const player = currentPlayerId.value;
  const solved = useRecords([solvedLevels], () => solvedLevels.all(player, id), [player, id]);
  const ready = loaded && 'value' in loaded ? loaded.value : undefined;
  const journey = useMemo(
    () => ready && solved && journeyOf(ready.chapters, solved),
    [ready, solved],
  );
  const level = journey?.levels.find((one) => String(one.number) === number && one.isOpen);
  const mode = useMemo(
    () => level && levelMode(id, level, journey?.levels[level.number]),
    [id, level?.id, t('map')],
  );
  const isShut = journey !== undefined && number !== '' && !level;
  useLayoutEffect(() => {
    if (!isShut) return;
    navigate(journeyRoute(id), { replace: true });
    say(t('shut'));
  }, [isShut]);
  if (loaded && !ready) return <LoadFailed />;
  if (!ready || !journey) return null;
  return (
    <NotGentle game={id}>
      {mode ? (
        <PlayPage module={module} mode={mode} />
      ) : (
        <JourneyMap module={module} game={ready.game} journey={journey} />
      )}
    </NotGentle>
  );
}
