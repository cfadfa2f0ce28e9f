import check from 'icon:check-circle-fill';
import circle from 'icon:circle-dashed';
import half from 'icon:circle-half-fill';
import type { JSX } from 'preact';
import type { Day } from '../../platform/dates.ts';
import type { SlotRecord } from '../../data/slots.ts';
import { shellText as t } from '../../platform/texts.ts';
import { Icon } from '../../ui/controls/Icon.tsx';
import { nameOf, shownGames } from '../../play/games.ts';
import { dailySlot } from '../../play/daily/dailies.ts';
import './DailyGames.css';

interface DailyGamesProps {
  readonly day: Day;
  /** All of the player's slots. */
  readonly slots: readonly SlotRecord[];
}

/** One day's five puzzles, and which are begun or done. */
export function DailyGames({ day, slots }: DailyGamesProps): JSX.Element {
  const held = slots.filter(({ slot }) => slot === dailySlot(day));
  return (
    <ul class="daily-games">
      {shownGames().map(({ id, accent }) => {
        const { ended = false, inProgress } = held.find(({ game }) => game === id) ?? {};
        const name = t(ended ? 'dailyDone' : 'dailyToDo', { game: nameOf(id) });
        return (
          <li key={id} style={{ '--accent': accent }}>
            <a
              class="button"
              data-done={ended}
              href={`#/daily/${id}/${day}`}
              aria-label={inProgress ? `${name}, ${t('carryOn')}` : name}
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
