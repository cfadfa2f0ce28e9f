import stopIcon from 'icon:flag';
import x from 'icon:x';
import type { JSX } from 'preact';
import { gentle } from '../../data/preferences.ts';
import { togetherText as t } from '../../platform/texts.ts';
import { GameCover } from '../../play/GameCover.tsx';
import { gameCalled, nameOf, shownGames } from '../../play/games.ts';
import type { Room } from '../../relay/room.ts';
import { IconButton } from '../../ui/controls/Button.tsx';
import { Section } from '../../ui/frame/Page.tsx';
import { putDone } from './endings.ts';
import { namesOf } from './members.ts';
import { askForNewGame } from './NewGame.tsx';
import { Nudge } from './Nudge.tsx';
import { turnInWords } from './RoomNote.tsx';
import { absenceInWords, ownAbsence, stopsAt } from './stopping.ts';
import { askToStop } from './StopButton.tsx';
import { isUnseen, openTable, routeOf, shownTables, type ListedTable } from './tables.ts';

interface RoomProps {
  readonly room: Room;
}

function TableRow({ room, table }: RoomProps & { table: ListedTable }): JSX.Element {
  const name = `${nameOf(table.game)} · ${t(table.kind)}`;
  const opened = table.isOver ? undefined : openTable(room, table);
  const open = typeof opened === 'object' ? opened : undefined;
  const absence = open && ownAbsence(room, open);
  // The player's result is recorded when they see the ending, so until then it cannot be hidden.
  const isNews = table.isOver && isUnseen(room, table);
  const note = absence ? absenceInWords(absence, false) : isNews && t('seeEnding');
  return (
    <li
      class="room-table raised"
      data-mine={table.isMyTurn || isNews}
      style={{ '--accent': gameCalled(table.game)?.accent }}
    >
      <a class="inline" href={`#/${routeOf(room, table)}`}>
        <GameCover game={table.game} class="room-cover" />
        <span>
          <strong>{turnInWords(room, table)}</strong> <small>{name}</small>{' '}
          <small>{note || namesOf(table.seats)}</small>
        </span>
      </a>
      <div class="room-table-tools">
        {!absence && <Nudge room={room} table={table} awaited={table.awaited} isSmall />}
        {open && !absence && stopsAt(room, open).length > 0 && (
          <IconButton
            icon={stopIcon}
            label={`${t('stop.title')}: ${name}`}
            onClick={() => void askToStop(room, open)}
          />
        )}
        {table.isOver && !isNews && !gentle.value && (
          <IconButton
            icon={x}
            label={`${t('hide')}: ${name}`}
            onClick={() => putDone(room, table.id, { isOver: true, isHidden: true })}
          />
        )}
      </div>
    </li>
  );
}

export function Games({ room }: RoomProps): JSX.Element {
  const tables = shownTables(room);
  return (
    <>
      {tables.length > 0 && (
        <ul class="room-tables stack" aria-label={t('games')}>
          {tables.map((table) => (
            <TableRow key={table.id} room={room} table={table} />
          ))}
        </ul>
      )}
      <Section title={t('new.title')}>
        <div class="room-games wrapped">
          {shownGames().map((module) => (
            <button
              key={module.id}
              type="button"
              class="lifts"
              style={{ '--accent': module.accent }}
              onClick={() => askForNewGame(room, module)}
            >
              <GameCover game={module.id} class="room-cover" />
              {nameOf(module.id)}
            </button>
          ))}
        </div>
      </Section>
    </>
  );
}
