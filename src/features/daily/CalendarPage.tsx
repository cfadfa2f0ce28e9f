import check from 'icon:check-circle-fill';
import circle from 'icon:circle-dashed';
import half from 'icon:circle-half-fill';
import flame from 'icon:flame-fill';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { formatDay, type Day } from '../../platform/dates.ts';
import { shellText as shell, dailyText as t } from '../../platform/texts.ts';
import { Icon } from '../../ui/controls/Icon.tsx';
import { Page, Section } from '../../ui/frame/Page.tsx';
import { Calendar } from './Calendar.tsx';
import './CalendarPage.css';
import { dailySlot, today, useDailies } from '../../play/daily/dailies.ts';
import { nameOf, shownGames } from '../../play/games.ts';
import type { SlotRecord } from '../../data/slots.ts';

/** One day's five puzzles, and which are begun or done. */
function DailyGames({ day, slots }: { day: Day; slots: readonly SlotRecord[] }): JSX.Element {
  const held = slots.filter(({ slot }) => slot === dailySlot(day));
  return (
    <ul class="daily-games row">
      {shownGames().map(({ id, accent }) => {
        const { ended = false, inProgress } = held.find(({ game }) => game === id) ?? {};
        const name = shell(ended ? 'dailyDone' : 'dailyToDo', { game: nameOf(id) });
        return (
          <li key={id} style={{ '--accent': accent }}>
            <a
              class="button"
              data-done={ended}
              href={`#/daily/${id}/${day}`}
              aria-label={inProgress ? `${name}, ${shell('carryOn')}` : name}
            >
              <Icon path={ended ? check : inProgress ? half : circle} />
              {nameOf(id)}
            </a>
          </li>
        );
      })}
    </ul>
  );
}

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
      <div class="panel streak section inline">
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
