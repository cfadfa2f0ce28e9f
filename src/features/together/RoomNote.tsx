import type { JSX } from 'preact';
import { player } from '../../data/players.ts';
import { explain } from '../../platform/messages.ts';
import { parseRoomCode } from '../../relay/code.ts';
import { useRoom } from '../../relay/open-rooms.ts';
import { RELAY_URL } from '../../relay/site.ts';
import type { Room } from '../../relay/room.ts';
import { togetherText as t } from '../../platform/texts.ts';
import { nameOf } from '../../play/games.ts';
import type { Pin } from '../../play/pins/records.ts';
import { isOut, isOwnElsewhere, namesOf, peopleOf } from './members.ts';
import { isLeftBehind, waitingRemovals } from './moving.ts';
import { shownTables, isUnseen, type TurnState } from './tables.ts';

export function turnInWords(room: Room, { isOver, isMyTurn, awaited }: TurnState): string {
  if (isOver) return t('finished');
  if (isMyTurn) return t('yourTurn');
  if (awaited.some(({ member }) => isOwnElsewhere(room, member))) return t('yourTurnElsewhere');
  const isGone = awaited.every(({ member }) => isOut(room, member));
  return t(isGone ? 'hasGone' : 'waitingFor', { name: namesOf(awaited) });
}

function noteOn(room: Room): string {
  const [refusal, removing] = [room.refusal.value, waitingRemovals(room)];
  if (refusal) return explain(refusal);
  if (removing.length > 0) return t('remove.waiting', { name: namesOf(removing) });
  if (isLeftBehind(room, player.value.id)) return t('moved');
  const table = shownTables(room).find((one) => !one.isOver || isUnseen(room, one));
  if (table) return `${nameOf(table.game)} · ${turnInWords(room, table)}`;
  const here = peopleOf(room).filter(({ device, isHere }) => isHere && device !== room.device);
  return here.length > 0 ? `${t('here')}: ${namesOf(here)}` : t('new.title');
}

/** Under a room's name on the home page: whose turn it is, or who is here. */
export function RoomNote({ pin }: { readonly pin: Pin }): JSX.Element | null {
  const code = parseRoomCode(`#/${pin.route}`);
  const room = useRoom(RELAY_URL ? code : undefined);
  return room ? <>{noteOn(room)}</> : null;
}
