// Every feature, as the router and the home page know it. This file is part of the home page, so
// each component is loaded on demand. A feature's `records.ts` is found by backup/all-records.ts.
import cards from 'icon:cards';
import board from 'icon:chalkboard-teacher';
import flag from 'icon:flag-checkered';
import map from 'icon:map-trifold';
import pencil from 'icon:pencil-simple-line';
import people from 'icon:users-three';
import type { ComponentType } from 'preact';
import type { GameModule } from '../games/contract.ts';
import type { BackgroundWork } from '../platform/background.ts';
import type { RouteProps } from '../platform/navigation.ts';
import { shellText as t } from '../platform/texts.ts';
import type { PinLooks } from '../play/pins/Pins.tsx';
import { lazy } from '../ui/loading.tsx';
import { linksWork } from './devices/background.ts';
import { HomeNote } from './devices/HomeNote.tsx';
import { roomsWork } from './together/background.ts';

interface Feature {
  /** Its pages, by the first part of their address. */
  readonly pages?: Readonly<Record<string, ComponentType<RouteProps>>>;
  /** Its link under the games. The route names its messages too: `ROUTE` and `ROUTELine`. */
  readonly tile?: { readonly route: 'sets' | 'together'; readonly icon: string };
  /** What it has to say under the tiles, if anything. */
  readonly HomeNote?: ComponentType;
  readonly background?: BackgroundWork;
  /** How the pins that it leaves on the home page look. */
  readonly pins?: PinLooks;
  /** Its page at `#/GAME/NAME`, and the row of the game's card that leads there. */
  readonly inGame?: {
    /** Also the message that the row shows until the game has been played. */
    readonly name: 'journey';
    readonly icon: string;
    isFor(module: GameModule): boolean;
    readonly Page: ComponentType<RouteProps & { readonly module: GameModule }>;
    readonly Progress: ComponentType<{ readonly game: string }>;
  };
}

const SetsPage = lazy(async () => (await import('./sets/SetsPage.tsx')).SetsPage);

const FEATURES: readonly Feature[] = [
  {
    pages: {
      sets: SetsPage,
      words: SetsPage,
      photos: lazy(async () => (await import('./sets/SetsPage.tsx')).PhotosPage),
      list: lazy(async () => (await import('./sets/LinkPage.tsx')).LinkPage),
    },
    tile: { route: 'sets', icon: cards },
    pins: {
      set: {
        icon: cards,
        Note: lazy(async () => (await import('./sets/PinNote.tsx')).PinNote),
        Cover: lazy(async () => (await import('./sets/PinNote.tsx')).PinCover),
      },
    },
  },
  {
    pages: {
      together: lazy(async () => (await import('./together/TogetherPage.tsx')).TogetherPage),
      join: lazy(async () => (await import('./together/JoinPage.tsx')).JoinPage),
    },
    tile: { route: 'together', icon: people },
    background: roomsWork,
    pins: {
      room: {
        icon: people,
        Note: lazy(async () => (await import('./together/RoomNote.tsx')).RoomNote),
      },
    },
  },
  {
    pages: { link: lazy(async () => (await import('./devices/LinkPage.tsx')).LinkPage) },
    HomeNote,
    background: linksWork,
  },
  {
    pages: {
      class: lazy(async () => (await import('./class/ClassPage.tsx')).ClassPage),
      'hand-in': lazy(async () => (await import('./class/Inbox.tsx')).HandInPage),
    },
    pins: {
      class: {
        icon: board,
        Note: lazy(async () => (await import('./class/Collector.tsx')).PinNote),
      },
    },
  },
  {
    pages: {
      homework: lazy(async () => (await import('./homework/HomeworkPage.tsx')).HomeworkPage),
    },
    pins: {
      homework: {
        icon: pencil,
        Note: lazy(async () => (await import('./homework/PinNote.tsx')).PinNote),
      },
    },
  },
  {
    pages: {
      challenge: lazy(async () => (await import('./challenge/ChallengePage.tsx')).ChallengePage),
    },
    pins: { challenge: { icon: flag, Note: () => t('carryOn') } },
  },
  {
    inGame: {
      name: 'journey',
      icon: map,
      isFor: ({ hasJourney }) => hasJourney === true,
      Page: lazy(async () => (await import('./journey/JourneyPage.tsx')).JourneyPage),
      Progress: lazy(async () => (await import('./journey/JourneyProgress.tsx')).JourneyProgress),
    },
  },
  // The features that have only a page.
  {
    pages: {
      daily: lazy(async () => (await import('./daily/DailyPage.tsx')).DailyPage),
      review: lazy(async () => (await import('./review/ReviewPage.tsx')).ReviewPage),
      practice: lazy(async () => (await import('./practice/PracticePage.tsx')).PracticePage),
      progress: lazy(async () => (await import('./progress/ProgressPage.tsx')).ProgressPage),
      settings: lazy(async () => (await import('./settings/SettingsPage.tsx')).SettingsPage),
      deleted: lazy(async () => (await import('./bin/BinPage.tsx')).BinPage),
      about: lazy(async () => (await import('./about/AboutPage.tsx')).AboutPage),
    },
  },
];

export const FEATURE_PAGES = new Map(FEATURES.flatMap(({ pages = {} }) => Object.entries(pages)));
export const TILES = FEATURES.flatMap(({ tile }) => tile ?? []);
export const HOME_NOTES = FEATURES.flatMap((feature) => feature.HomeNote ?? []);
export const BACKGROUND_WORK = FEATURES.flatMap(({ background }) => background ?? []);
export const PIN_LOOKS = FEATURES.reduce<PinLooks>((all, one) => ({ ...all, ...one.pins }), {});

export function featuresIn(module: GameModule): NonNullable<Feature['inGame']>[] {
  return FEATURES.flatMap(({ inGame }) => (inGame?.isFor(module) ? [inGame] : []));
}
