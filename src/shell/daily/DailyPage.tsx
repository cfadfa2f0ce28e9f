import type { JSX } from 'preact';
import { excerpt, ok } from '../../engine/result.ts';
import { SAVE_FORMAT } from '../../engine/save.ts';
import type { GameModule } from '../../games/module.ts';
import { gameCalled, nameOf } from '../games.ts';
import { hostFor } from '../play/host.ts';
import type { Occasion } from '../play/occasion.ts';
import { OccasionPage } from '../play/OccasionPage.tsx';
import { ProblemPage } from '../ProblemPage.tsx';
import type { RouteProps } from '../routes.tsx';
import { CalendarPage } from './CalendarPage.tsx';
import { dayAt, isDay, type Day } from './dates.ts';
import { showDailyResult } from './result.tsx';
import { dailySlot } from './slot.ts';
import { t } from './t.ts';

function puzzleOf(module: GameModule, day: Day): Occasion {
  const game = module.id;
  return {
    slot: dailySlot(day),
    title: t('gameTitle', { game: nameOf(game) }),
    async deal() {
      const setup = await (await module.load()).daily(day, hostFor(game, ''));
      return setup.ok ? ok({ format: SAVE_FORMAT, game, setup: setup.value, moves: [] }) : setup;
    },
    showResult: (score) => showDailyResult(day, score),
  };
}

/** `#/daily/GAME/DATE` is a day's puzzle, today's if it has no date. `#/daily` is the calendar. */
export function DailyPage({ rest }: RouteProps): JSX.Element {
  if (rest === '') return <CalendarPage />;
  const [game = '', day = dayAt(new Date()), ...more] = rest.split('/');
  const module = gameCalled(game);
  if (module && isDay(day) && more.length === 0) {
    return <OccasionPage key={rest} module={module} occasion={puzzleOf(module, day)} />;
  }
  return (
    <ProblemPage title={t('title')} text={t('noSuchPuzzle', { address: excerpt(location.hash) })} />
  );
}
