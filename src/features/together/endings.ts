// Who has seen how a game ended. Once anyone has, the other devices know that it is over without
// playing it through.
import { computed, type ReadonlySignal } from '@preact/signals';
import * as v from 'valibot';
import type { Room } from '../../relay/room.ts';
import { readLeavers } from './leavers.ts';
import { actingFor, idAtJoining, memberId, ownId } from './members.ts';
import { movesSchema, type TurnGame } from './turns.ts';

/** One more than the highest in the room so far. It orders games without any device's date. */
export const rankSchema = v.optional(v.pipe(v.number(), v.safeInteger()), 0);

/** The entry `done/TABLE/PLAYER`: they have seen the ending, or that it went on without them. */
const doneSchema = v.object({
  rank: rankSchema,
  /** If the game was over: how many moves had been offered. With more, it must be played through. */
  offers: v.optional(v.number()),
  isHidden: v.optional(v.boolean()),
});

type Done = v.InferOutput<typeof doneSchema>;

interface Ending {
  offers: number;
  /** By member. */
  readonly done: Map<string, Done>;
}

function readEndings(room: Room): Map<string, Ending> {
  const endings = new Map<string, Ending>();
  function endingOf(name: string): Ending {
    const id = name.split('/')[1] ?? '';
    const ending = endings.get(id) ?? { offers: 0, done: new Map<string, Done>() };
    endings.set(id, ending);
    return ending;
  }
  for (const { name, value } of room.read('moves', movesSchema))
    endingOf(name).offers += value.length;
  for (const { device, name, value } of room.read('done', doneSchema)) {
    endingOf(name).done.set(memberId(device, name.split('/')[2] ?? ''), value);
  }
  return endings;
}

const byRoom = new WeakMap<Room, ReadonlySignal<Map<string, Ending>>>();

function endingAt(room: Room, id: string): Ending {
  const endings = byRoom.get(room) ?? computed(() => readEndings(room));
  byRoom.set(room, endings);
  return endings.value.get(id) ?? { offers: 0, done: new Map() };
}

export function isKnownOver(room: Room, id: string): boolean {
  const { offers, done } = endingAt(room, id);
  return [...done.values()].some((one) => one.offers === offers);
}

/** The rank of the latest sight of a game's ending. */
export function rankOfEnding(room: Room, id: string): number {
  return Math.max(0, ...[...endingAt(room, id).done.values()].map(({ rank }) => rank));
}

function doneBy(room: Room, id: string, member: string): Done[] {
  const { done } = endingAt(room, id);
  return actingFor(room, member).flatMap((one) => done.get(one) ?? []);
}

type Seated = Pick<TurnGame, 'id' | 'seats'>;

/** They left by their own choice, on any of their devices. */
export function gaveUp(room: Room, table: Seated, member: string): boolean {
  const same = actingFor(room, member);
  return readLeavers(room, table).some(
    ({ seat, by }) => same.includes(by) && same.includes(table.seats[seat]?.member ?? ''),
  );
}

/** Someone who gave up has nothing more to see. */
export function hasSeenEnding(room: Room, table: Seated, member: string): boolean {
  return doneBy(room, table.id, member).length > 0 || gaveUp(room, table, member);
}

export function isHidden(room: Room, id: string): boolean {
  return doneBy(room, id, ownId(room)).some((done) => done.isHidden);
}

/** For the current player. A rank that they have given it stays. */
export function putDone(
  room: Room,
  id: string,
  { isOver, rank = 0, isHidden }: Partial<Done> & { readonly isOver: boolean },
): void {
  const member = ownId(room);
  const { offers, done } = endingAt(room, id);
  const own = done.get(member);
  room.put(`done/${id}/${idAtJoining(member)}`, {
    rank: own?.rank ?? rank,
    ...(isOver && { offers }),
    ...((isHidden ?? own?.isHidden) && { isHidden: true }),
  });
}
