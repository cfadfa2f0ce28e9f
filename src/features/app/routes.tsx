import type { ComponentType, JSX } from 'preact';
import { excerpt } from '../../engine/result.ts';
import type { RouteProps } from '../../platform/navigation.ts';
import { gentle, preferences } from '../../data/preferences.ts';
import { shellText as t } from '../../platform/texts.ts';
import { lazy } from '../../ui/loading.tsx';
import { gameCalled } from '../../play/games.ts';
import { Home } from '../home/Home.tsx';
import { ProblemPage } from '../../ui/frame/ProblemPage.tsx';

const GamePage = lazy(async () => (await import('../../play/page/PlayPage.tsx')).GamePage);
const JourneyPage = lazy(async () => (await import('../journey/JourneyPage.tsx')).JourneyPage);
const GuardedPage = lazy(async () => (await import('../settings/Guard.tsx')).GuardedPage);
const SetsPage = lazy(async () => (await import('../sets/SetsPage.tsx')).SetsPage);

const PAGES = new Map<string, ComponentType<RouteProps>>([
  ['play', lazy(async () => (await import('../../play/page/LinkPage.tsx')).LinkPage)],
  ['review', lazy(async () => (await import('../review/ReviewPage.tsx')).ReviewPage)],
  ['sets', SetsPage],
  ['words', SetsPage],
  ['photos', lazy(async () => (await import('../sets/SetsPage.tsx')).PhotosPage)],
  ['list', lazy(async () => (await import('../sets/LinkPage.tsx')).LinkPage)],
  ['daily', lazy(async () => (await import('../daily/DailyPage.tsx')).DailyPage)],
  ['challenge', lazy(async () => (await import('../challenge/ChallengePage.tsx')).ChallengePage)],
  ['together', lazy(async () => (await import('../together/TogetherPage.tsx')).TogetherPage)],
  ['join', lazy(async () => (await import('../together/JoinPage.tsx')).JoinPage)],
  ['practice', lazy(async () => (await import('../practice/PracticePage.tsx')).PracticePage)],
  ['class', lazy(async () => (await import('../class/ClassPage.tsx')).ClassPage)],
  ['hand-in', lazy(async () => (await import('../class/ClassPage.tsx')).HandInPage)],
  ['homework', lazy(async () => (await import('../homework/HomeworkPage.tsx')).HomeworkPage)],
  ['progress', lazy(async () => (await import('../progress/ProgressPage.tsx')).ProgressPage)],
  ['settings', lazy(async () => (await import('../settings/SettingsPage.tsx')).SettingsPage)],
  ['about', lazy(async () => (await import('../about/AboutPage.tsx')).AboutPage)],
]);

export function isRoute(route: string): boolean {
  const [name = ''] = route.split(/[/?]/);
  return PAGES.has(name) || gameCalled(name) !== undefined;
}

export function routeTo(name: string, rest: string): JSX.Element {
  if (name === '') return <Home />;
  const module = gameCalled(name);
  if (module?.hasJourney && /^journey($|\/)/.test(rest)) {
    return <JourneyPage module={module} level={rest.split('/')[1] ?? ''} />;
  }
  if (module) return <GamePage module={module} page={rest} />;
  const Page = PAGES.get(name);
  const page = Page && <Page rest={rest} />;
  // Settings guards itself, so that it stays on screen while these two are switched.
  const isGuarded = gentle.value && preferences.value.guarded && name !== 'settings';
  if (page) return isGuarded ? <GuardedPage>{page}</GuardedPage> : page;
  const address = excerpt(location.hash);
  return <ProblemPage title={t('notFound')} text={t('noSuchPage', { address })} />;
}
