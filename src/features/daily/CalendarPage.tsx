import flame from 'icon:flame-fill';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { formatDay, type Day } from '../../platform/dates.ts';
import { dailyText as t } from '../../platform/texts.ts';
import { Icon } from '../../ui/controls/Icon.tsx';
import { Page, Section } from '../../ui/frame/Page.tsx';
import { Calendar } from './Calendar.tsx';
import './CalendarPage.css';
import { DailyGames } from './DailyGames.tsx';
import { today, useDailies } from '../../play/daily/dailies.ts';

/** `#/daily`: the streak, and any day's puzzles. */
export function CalendarPage(): JSX.Element {
  // The day is kept with the page's place in the history, so Back from a puzzle returns to it.
  const [chosen, setChosen] = useState((history.state as { day?: Day } | null)?.day ?? today.value);
  const { slots = [], done, streak } = useDailies();
  const puzzles = useRef<HTMLDivElement>(null);

  /** On a small screen the day's puzzles lie below the fold, and a tap would seem to do nothing. */
  function choose(day: Day): void {
    setChosen(day);
    history.replaceState({ day }, '');
    puzzles.current?.scrollIntoView({ block: 'nearest' });
  }

  return (
    <Page title={t('title')}>
      <div class="panel streak section">
        <Icon path={flame} />
        <div>
          <h2>{t('streak', { count: streak })}</h2>
          <p class="small-print">{t('streakNote')}</p>
        </div>
      </div>
      <Calendar today={today.value} chosen={chosen} done={done} onChoose={choose} />
      <Section title={formatDay(chosen, { dateStyle: 'full' })}>
        <div ref={puzzles} class="day-puzzles">
          <DailyGames day={chosen} slots={slots} />
        </div>
        <p class="quiet">{t('intro')}</p>
      </Section>
    </Page>
  );
}
