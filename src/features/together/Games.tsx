import x from 'icon:x';
import type { JSX } from 'preact';
import { gentle } from '../../data/preferences.ts';
import { togetherText as t } from '../../platform/texts.ts';
import { GameCover } from '../../play/GameCover.tsx';
import { gameCalled, nameOf, shownGames } from '../../play/games.ts';
import type { Room } from '../../relay/room.ts';
import { IconButton } from '../../ui/controls/Button.tsx';
import { Section } from '../../ui/frame/Page.tsx';
import { ask } from '../../ui/overlays/Dialog.tsx';
import { namesOf } from './members.ts';
import { askForNewGame } from './NewGame.tsx';
import { turnInWords } from './RoomNote.tsx';
import { clearTable, listTables, routeOf, type TurnState, type Table } from './tables.ts';

const MOST_FINISHED = 3;

interface RoomProps {
  readonly room: Room;
}

async function clear(room: Room, table: Table & TurnState): Promise<void> {
  const question = { title: t('clear.title'), text: t('clear.text'), yes: t('clear.yes') };
  if (table.isOver || (await ask({ ...question, danger: true }))) clearTable(room, table);
}

function TableRow({ room, table }: RoomProps & { table: Table & TurnState }): JSX.Element {
  const name = `${nameOf(table.game)} · ${t(table.kind)}`;
  return (
    <li
      class="room-table raised inline"
      data-mine={table.isMyTurn}
      style={{ '--accent': gameCalled(table.game)?.accent }}
    >
      <a class="inline" href={`#/${routeOf(room, table)}`}>
        <GameCover game={table.game} class="room-cover" />
        <span>
          <strong>{turnInWords(room, table)}</strong> <small>{name}</small>{' '}
          <small>{namesOf(table.seats)}</small>
        </span>
      </a>
      {!gentle.value && (
        <IconButton
          icon={x}
          label={`${t('clear.yes')}: ${name}`}
          onClick={() => void clear(room, table)}
        />
      )}
    </li>
  );
}

export function Games({ room }: RoomProps): JSX.Element {
  const all = listTables(room);
  const tables = [
    ...all.filter(({ isMyTurn }) => isMyTurn),
    ...all.filter(({ isMyTurn, isOver }) => !isMyTurn && !isOver),
    ...all.filter(({ isOver }) => isOver).slice(0, MOST_FINISHED),
  ];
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
