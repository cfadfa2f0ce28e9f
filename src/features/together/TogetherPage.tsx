import people from 'icon:users-three';
import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { navigate, type RouteProps } from '../../platform/navigation.ts';
import { parseRoomCode } from '../../relay/code.ts';
import { useRoom } from '../../relay/open-rooms.ts';
import { RELAY_URL } from '../../relay/site.ts';
import type { Room } from '../../relay/room.ts';
import { player } from '../../data/players.ts';
import { togetherText as t } from '../../platform/texts.ts';
import { Button, SlowButton } from '../../ui/controls/Button.tsx';
import { Page } from '../../ui/frame/Page.tsx';
import { announce, showToast } from '../../ui/overlays/say.ts';
import { nameOf } from '../../play/games.ts';
import { Pins } from '../../play/pins/Pins.tsx';
import { PlayerButton } from '../players/PlayerButton.tsx';
import { ProblemPage } from '../../ui/frame/ProblemPage.tsx';
import { CodeForm, Joining, NoRelay } from './JoinPage.tsx';
import { RoomNote } from './RoomNote.tsx';
import { everyMemberOf, isOut, isOwn, membersOf, ownId } from './members.ts';
import { joinRoom, leaveRoom, makeFamilyRoom, pinOf } from './membership.ts';
import { isLeftBehind } from './moving.ts';
import { Avatar, useReactionsSaid } from './People.tsx';
import { RoomPage } from './RoomPage.tsx';
import { TablePage } from './TablePage.tsx';
import { isUnseen, listTables, routeOf, tablesOf } from './tables.ts';
import { keepRooms, tidyRooms } from './upkeep.ts';

function Lobby(): JSX.Element {
  useEffect(() => void tidyRooms(), []);
  return (
    <Page title={t('title')} tools={<PlayerButton />}>
      <Pins looks={{ room: { icon: people, Note: RoomNote } }} />
      <div class="panel stack together-welcome">
        <div class="together-faces wrapped">
          <Avatar member={{ picture: 'owl', isHere: true }} reaction={{ kind: 'wave', id: '' }} />
          <Avatar member={{ ...player.value, isHere: true }} />
          <Avatar member={{ picture: 'frog', isHere: true }} reaction={{ kind: 'heart', id: '' }} />
        </div>
        <p>{t('welcome')}</p>
        <SlowButton kind="primary" run={makeFamilyRoom}>
          {t('make')}
        </SlowButton>
      </div>
      <div class="panel stack">
        <CodeForm />
      </div>
    </Page>
  );
}

interface InRoomProps {
  readonly room: Room;
  /** The id of the table that is on screen. */
  readonly table: string | undefined;
}

/** Tells of a game that someone starts with this player. At another table, it offers the way. */
function useNewTableSaid({ room, table }: InRoomProps): void {
  const tables = tablesOf(room);
  const known = useRef(tables);
  const hideOffer = useRef<() => void>(undefined);
  useEffect(() => () => hideOffer.current?.(), [table]);
  useEffect(() => {
    const added = tables.find(({ id }) => !known.current.some((each) => each.id === id));
    known.current = tables;
    const host = added && membersOf(room).find(({ id }) => id === added.host);
    if (!host || isOwn(room, host.id) || added.id === table) return;
    if (!added.seats.some(({ member }) => isOwn(room, member))) return;
    const text = t('started', { name: host.name, game: nameOf(added.game) });
    const action = { label: t('open'), run: () => navigate(routeOf(room, added)) };
    if (table) hideOffer.current = showToast({ text, action });
    else announce(text);
  });
}

/** A separate, empty component, so that messages in the room do not redraw the game. */
function News({ room, table }: InRoomProps): null {
  useNewTableSaid({ room, table });
  useReactionsSaid(room);
  return null;
}

/** A result is recorded at the sight of its ending, so someone who is out can still see theirs. */
function UnseenEndings({ room }: { readonly room: Room }): JSX.Element[] {
  const unseen = listTables(room).filter((table) => table.isOver && isUnseen(room, table));
  return unseen.map((table) => (
    <a key={table.id} class="button" href={`#/${routeOf(room, table)}`}>
      {nameOf(table.game)} · {t('seeEnding')}
    </a>
  ));
}

function InRoom({ room, table }: InRoomProps): JSX.Element {
  const isLeftOut = useComputed(() => isLeftBehind(room, player.value.id)).value;
  // They have left on another device that has their key, and is not linked with this one.
  const hasLeft = useComputed(() => {
    const own = everyMemberOf(room).find(({ id }) => id === ownId(room));
    return own !== undefined && !own.hasLeft && isOut(room, own.id);
  }).value;
  const isOver = (): boolean => listTables(room).some((one) => one.id === table && one.isOver);
  if ((isLeftOut || hasLeft) && !isOver()) {
    return (
      <ProblemPage title={t('title')} text={t(isLeftOut ? 'moved' : 'notIn')}>
        <UnseenEndings room={room} />
        {!isLeftOut && <Button onClick={() => joinRoom(room)}>{t('join.join')}</Button>}
        <Button onClick={() => (navigate(''), leaveRoom(room))}>{t('leave')}</Button>
      </ProblemPage>
    );
  }
  return (
    <>
      <News room={room} table={table} />
      {table ? <TablePage key={table} room={room} id={table} /> : <RoomPage room={room} />}
    </>
  );
}

function PinnedRoom({ code, table }: { code: string; table?: string }): JSX.Element | null {
  const room = useRoom(code);
  const isMember = pinOf({ code }) !== undefined;
  useLayoutEffect(() => scrollTo(0, 0), [table]);
  // The address stays, so that a game's link still leads to it after joining or a room's move.
  if (!isMember) return <Joining code={code} />;
  return room ? <InRoom room={room} table={table} /> : null;
}

/** `#/together` makes and joins rooms. `#/together/CODE` is a room, and `…/TABLE` a game in it. */
export function TogetherPage({ rest }: RouteProps): JSX.Element {
  const [typed = '', table] = rest.split('/');
  const code = parseRoomCode(typed);
  useEffect(() => void (RELAY_URL && keepRooms()), []);
  if (!RELAY_URL) return <NoRelay />;
  return code ? <PinnedRoom key={code} code={code} table={table} /> : <Lobby />;
}
