import type { JSX } from 'preact';
import { parseRoomCode } from '../../relay/code.ts';
import { RELAY_URL, useRoom } from '../../relay/open-rooms.ts';
import type { Room } from '../../relay/room.ts';
import { togetherText as t } from '../../platform/texts.ts';
import { nameOf } from '../../play/games.ts';
import type { Pin } from '../../play/pins/records.ts';
import { isOut, isOwnElsewhere, namesOf, peopleOf } from './members.ts';
import { newCodesOf, useMembership } from './membership.ts';
import { shownTables, isUnseen, type TurnState } from './tables.ts';

export function turnInWords(room: Room, { isOver, isMyTurn, awaited }: TurnState): string {
  if (isOver) return t('finished');
  if (isMyTurn) return t('yourTurn');
  if (awaited.some(({ member }) => isOwnElsewhere(room, member))) return t('yourTurnElsewhere');
  const isGone = awaited.every(({ member }) => isOut(room, member));
  return t(isGone ? 'hasGone' : 'waitingFor', { name: namesOf(awaited) });
}

function noteOn(room: Room): string {
  if (newCodesOf(room)) return t('moved');
  const table = shownTables(room).find((one) => !one.isOver || isUnseen(room, one));
  if (table) return `${nameOf(table.game)} · ${turnInWords(room, table)}`;
  const here = peopleOf(room).filter(({ device, isHere }) => isHere && device !== room.device);
  return here.length > 0 ? `${t('here')}: ${namesOf(here)}` : t('new.title');
}

function LiveNote({ room }: { readonly room: Room }): JSX.Element {
  useMembership(room);
  return <>{noteOn(room)}</>;
}

/** Under a room's name on the home page: whose turn it is, or who is here. */
export function RoomNote({ pin }: { readonly pin: Pin }): JSX.Element | null {
  const code = parseRoomCode(`#/${pin.route}`);
  const room = useRoom(RELAY_URL ? code : undefined);
  return room ? <LiveNote room={room} /> : null;
}
