import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { excerpt, ok } from '../../engine/result.ts';
import type { GameModule } from '../../games/contract.ts';
import { formatDay, isDay, type Day } from '../../platform/dates.ts';
import { navigate, type RouteProps } from '../../platform/navigation.ts';
import { dailyText as t } from '../../platform/texts.ts';
import { gameCalled, GAMES, nameOf, shownGames } from '../../play/games.ts';
import { saveOf, storedOptions } from '../../play/modes/dealing.ts';
import type { Mode, NextStep } from '../../play/modes/mode.ts';
import { NotGentle } from '../../play/gentle/NotGentle.tsx';
import { PlayPage } from '../../play/page/PlayPage.tsx';
import { knownDeal, markIfPlayedElsewhere } from '../../play/page/seen-deals.ts';
import { ProblemPage } from '../../ui/frame/ProblemPage.tsx';
import { CalendarPage } from './CalendarPage.tsx';
import { dailySlot, today, useDailies } from '../../play/daily/dailies.ts';

/** The day's next puzzle that is still to do, or else the way back. */
function nextPuzzle(game: string, day: Day, done: readonly string[]): NextStep {
  const next = shownGames().find(({ id }) => id !== game && !done.includes(id));
  if (!next)
    return { label: t('allDone'), run: () => navigate(day === today.peek() ? '' : 'daily') };
  return {
    label: t('next', { game: nameOf(next.id) }),
    run: () => navigate(`daily/${next.id}/${day}`),
  };
}

function dailyMode(game: string, day: Day, done: readonly string[]): Mode {
  const date = formatDay(day, { dateStyle: 'long' });
  return {
    slot: dailySlot(day),
    title: t('gameTitle', { game: nameOf(game) }),
    subtitle: date,
    offers: ['hint'],
    attempts: 'one',
    async deal(definition) {
      const setup = await definition.dealing.daily(day, storedOptions(definition).value);
      const parsed = setup.ok ? definition.rules.parseSetup(setup.value) : setup;
      if (!parsed.ok) return parsed;
      const save = saveOf(definition, parsed.value);
      return ok({ ...save, meta: { helped: (await knownDeal(save)) !== undefined } });
    },
    onOpen: markIfPlayedElsewhere,
    next: () => nextPuzzle(game, day, done),
    shareRoute: () => `daily/${game}/${day}`,
    Banner: () => (day === today.value ? null : <p class="frame-banner">{date}</p>),
  };
}

function Puzzle({ module, day }: { module: GameModule; day: Day | undefined }): JSX.Element {
  // A puzzle opened without a date stays that day's, even past midnight.
  const date = useMemo(() => day ?? today.peek(), []);
  const { done } = useDailies();
  const mode = useMemo(() => dailyMode(module.id, date, done.get(date) ?? []), [done]);
  return (
    <NotGentle game={module.id}>
      <PlayPage module={module} mode={mode} />
    </NotGentle>
  );
}

/** `#/daily/GAME/DATE` is a day's puzzle, today's if it has no date. `#/daily` is the calendar. */
export function DailyPage({ rest }: RouteProps): JSX.Element {
  if (rest === '')
    return (
      <NotGentle>
        <CalendarPage />
      </NotGentle>
    );
  const [game = '', day, ...more] = rest.split('/');
  const module = gameCalled(game);
  if (module && (day === undefined || isDay(day)) && more.length === 0) {
    return <Puzzle key={rest} module={module} day={day} />;
  }
  return (
    <ProblemPage
      title={t('title')}
      text={t('noSuchPuzzle', { address: excerpt(location.hash), game: GAMES[0]?.id ?? '' })}
    />
  );
}
