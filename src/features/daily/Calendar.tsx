import previous from 'icon:caret-left';
import next from 'icon:caret-right';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { addMonths, formatDay, weeksAround, type Day } from '../../platform/dates.ts';
import { browserTags } from '../../platform/messages.ts';
import { dailyText as t } from '../../platform/texts.ts';
import { moveFocus } from '../../ui/input/arrow-keys.ts';
import { IconButton } from '../../ui/controls/Button.tsx';
import { HOME_GAMES } from '../../play/games.ts';
import './Calendar.css';

interface CalendarProps {
  readonly today: Day;
  readonly chosen: Day;
  readonly done: ReadonlyMap<Day, readonly string[]>;
  readonly onChoose: (day: Day) => void;
}

/** Monday, unless the browser knows better for this player. */
function firstWeekday(): number {
  type WeekInfo = { firstDay: number } | undefined;
  const locale = new Intl.Locale(browserTags()[0] ?? 'en') as {
    getWeekInfo?(): WeekInfo;
    weekInfo?: WeekInfo;
  };
  // Before version 130, Chrome had it as a property.
  return (locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? 1;
}

export function Calendar({ today, chosen, done, onChoose }: CalendarProps): JSX.Element {
  const [month, setMonth] = useState(() => addMonths(chosen, 0));
  const weeks = weeksAround(month, firstWeekday());
  const tabStop = addMonths(chosen, 0) === month ? chosen : month;

  function drawDay(day: Day): JSX.Element {
    if (addMonths(day, 0) !== month) return <span key={day} />;
    const games = done.get(day) ?? [];
    const values = {
      day: formatDay(day, { dateStyle: 'full' }),
      count: games.length,
      total: HOME_GAMES.length,
    };
    return (
      <button
        key={day}
        type="button"
        tabIndex={day === tabStop ? 0 : -1}
        disabled={day > today}
        aria-label={t('dayDone', values)}
        aria-pressed={day === chosen}
        aria-current={day === today && 'date'}
        onClick={() => onChoose(day)}
      >
        {formatDay(day, { day: 'numeric' })}
        <span class="calendar-dots">
          {HOME_GAMES.filter(({ id }) => games.includes(id)).map(({ id, accent }) => (
            <i key={id} style={{ '--accent': accent }} />
          ))}
        </span>
      </button>
    );
  }

  return (
    <section class="panel calendar">
      <div class="spread mirrors section">
        <IconButton
          icon={previous}
          label={t('previousMonth')}
          onClick={() => setMonth(addMonths(month, -1))}
        />
        <h2 aria-live="polite">{formatDay(month, { month: 'long', year: 'numeric' })}</h2>
        <IconButton
          icon={next}
          label={t('nextMonth')}
          disabled={addMonths(month, 1) > today}
          onClick={() => setMonth(addMonths(month, 1))}
        />
      </div>
      <div class="calendar-days" onKeyDown={(event) => moveFocus(event, 'button:enabled')}>
        {weeks[0]?.map((day) => (
          <span key={`name/${day}`} class="quiet" aria-hidden="true">
            {formatDay(day, { weekday: 'narrow' })}
          </span>
        ))}
        {weeks.flat().map(drawDay)}
      </div>
    </section>
  );
}
