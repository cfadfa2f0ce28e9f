import type { JSX } from 'preact';
import { excerpt } from '../../engine/result.ts';
import type { GameModule } from '../../games/contract.ts';
import { gentle, preferences } from '../../data/preferences.ts';
import { shellText as t } from '../../platform/texts.ts';
import { lazy } from '../../ui/loading.tsx';
import { gameCalled } from '../../play/games.ts';
import { FEATURE_PAGES, featuresIn } from '../features.ts';
import { Home } from '../home/Home.tsx';
import { ProblemPage } from '../../ui/frame/ProblemPage.tsx';

const GamePage = lazy(async () => (await import('../../play/page/PlayPage.tsx')).GamePage);
const LinkPage = lazy(async () => (await import('../../play/page/LinkPage.tsx')).LinkPage);
const GuardedPage = lazy(async () => (await import('../../play/gentle/Guard.tsx')).GuardedPage);

const PAGES = new Map(FEATURE_PAGES).set('play', LinkPage);

/** These have their own guard, and stay on screen while the player or their gentle mode changes. */
export const OF_THE_DEVICE = ['settings', 'link'];

export function isRoute(route: string): boolean {
  const [name = ''] = route.split(/[/?]/);
  return PAGES.has(name) || gameCalled(name) !== undefined;
}

function pageOfGame(module: GameModule, page: string): JSX.Element {
  const [name, ...rest] = page.split('/');
  const Page = featuresIn(module).find((feature) => feature.name === name)?.Page;
  return Page ? (
    <Page module={module} rest={rest.join('/')} />
  ) : (
    <GamePage module={module} page={page} />
  );
}

export function routeTo(name: string, rest: string): JSX.Element {
  if (name === '') return <Home />;
  const module = gameCalled(name);
  if (module) return pageOfGame(module, rest);
  const Page = PAGES.get(name);
  const page = Page && <Page rest={rest} />;
  const isGuarded = gentle.value && preferences.value.guarded && !OF_THE_DEVICE.includes(name);
  if (page) return isGuarded ? <GuardedPage>{page}</GuardedPage> : page;
  const address = excerpt(location.hash);
  return <ProblemPage title={t('notFound')} text={t('noSuchPage', { address })} />;
}
