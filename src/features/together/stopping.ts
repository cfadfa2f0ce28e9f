// Giving up, and going on or ending without someone. Whoever leaves a game gets no result for it.
import { batch } from '@preact/signals';
import { gentle } from '../../data/preferences.ts';
import { makeLeave } from '../../engine/leaving.ts';
import { togetherText as t } from '../../platform/texts.ts';
import type { Room } from '../../relay/room.ts';
import { gaveUp } from './endings.ts';
import { putLeaver, readLeavers } from './leavers.ts';
import { everyMemberOf, isOut, isOwn, ownId } from './members.ts';
import { readRacers } from './race.ts';
import { markSeen, partiesTo, turnStateOf, type OpenTable } from './tables.ts';
import { readTurns } from './turns.ts';

interface Place {
  readonly seat: number;
  readonly member: string;
  readonly name: string;
}

export interface Absence extends Place {
  /** The name of whoever went on without them. Someone who gave up has none. */
  readonly decidedBy: string | undefined;
}

/** Someone who finished before the word reached them was not left out after all. */
function leftSeats(room: Room, table: OpenTable): boolean[] {
  if (table.kind === 'race') return readRacers(room, table).map(({ hasLeft }) => hasLeft);
  const { log, isCutShort } = readTurns(room, table);
  return table.seats.map((_, seat) => isCutShort || log.moves.includes(makeLeave(seat)));
}

export function absencesAt(room: Room, table: OpenTable): Absence[] {
  const leavers = readLeavers(room, table);
  return table.seats.flatMap(({ member, name }, seat): Absence[] => {
    const deciders = leavers.flatMap((one) => (one.seat === seat ? one.by : []));
    if (deciders.length === 0) return [];
    if (gaveUp(room, table, member)) return [{ seat, member, name, decidedBy: undefined }];
    if (!leftSeats(room, table)[seat]) return [];
    const decider = everyMemberOf(room).find(({ id }) => deciders.includes(id));
    return [{ seat, member, name, decidedBy: decider?.name ?? '' }];
  });
}

/** Why the current player is out of a game, if they are. */
export function ownAbsence(room: Room, table: OpenTable): Absence | undefined {
  const own = table.seats.filter(({ member }) => isOwn(room, member));
  const absences = absencesAt(room, table).filter(({ member }) => isOwn(room, member));
  return absences.length === own.length ? absences[0] : undefined;
}

export function absenceInWords({ decidedBy: name }: Absence, isOver: boolean): string {
  if (name === undefined) return t('stop.gaveUp');
  return t(isOver ? 'stop.endedBy' : 'stop.wentOn', { name });
}

function stillPlaying(room: Room, table: OpenTable): Place[] {
  const { isOver, awaited } = turnStateOf(room, table);
  const left = readLeavers(room, table).map(({ seat }) => seat);
  const isRacing = (member: string): boolean => awaited.some((one) => one.member === member);
  return table.seats
    .map((one, seat) => ({ ...one, seat }))
    .filter(({ seat }) => !isOver && !left.includes(seat))
    .filter(({ member }) => table.kind === 'turns' || isRacing(member));
}

export interface Stop {
  readonly label: string;
  /** What to say before it is done. Nobody is asked about someone who has left the room. */
  readonly warning: string | undefined;
  readonly places: readonly Place[];
}

/** A gentle player and an onlooker can go on only without someone who has left the room. */
export function stopsAt(room: Room, table: OpenTable): Stop[] {
  const playing = stillPlaying(room, table);
  const isParty = partiesTo(table).some((member) => isOwn(room, member));
  const mayDecide = isParty && !gentle.value;
  const own = playing.filter(({ member }) => isOwn(room, member));
  const others = playing.filter((one) => !own.includes(one));
  function without(place: Place): Stop {
    const { seat, member, name } = place;
    const goesOn =
      table.kind === 'race'
        ? playing.length > 1
        : readTurns(room, table).log.allows(makeLeave(seat));
    return {
      label: t(goesOn ? 'stop.goOn' : 'stop.end', { name }),
      warning: isOut(room, member) ? undefined : t('stop.withoutText', { name }),
      places: [place],
    };
  }
  const giveUp = { label: t('stop.giveUp'), warning: t('stop.giveUpText'), places: own };
  const endAll = { label: t('stop.all'), warning: t('stop.allText'), places: playing };
  return [
    ...(own.length > 0 ? [giveUp] : []),
    ...others.filter(({ member }) => mayDecide || isOut(room, member)).map(without),
    ...(mayDecide && others.length > 1 ? [endAll] : []),
  ];
}

export function stop(room: Room, table: OpenTable, { places }: Stop): void {
  const stillIn = stillPlaying(room, table).map(({ seat }) => seat);
  const seats = places.map(({ seat }) => seat).filter((seat) => stillIn.includes(seat));
  batch(() => seats.forEach((seat) => putLeaver(room, table.id, { seat, by: ownId(room) })));
  if (seats.length > 0 && turnStateOf(room, table).isOver) markSeen(room, table);
}
