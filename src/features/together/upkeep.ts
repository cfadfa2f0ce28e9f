// What a device does for its rooms on any page: it sends their outboxes, follows their moves, tells
// them of dailies, and calls a player whose turn it is.
import { computed, effect, untracked } from '@preact/signals';
import { player, players } from '../../data/players.ts';
import { slotRecords } from '../../data/slots.ts';
import { path } from '../../platform/navigation.ts';
import { Routine } from '../../platform/routine.ts';
import { togetherText as t } from '../../platform/texts.ts';
import { showCall } from '../../platform/title.ts';
import { when } from '../../platform/watching.ts';
import { parseRoomCode } from '../../relay/code.ts';
import { openRoom, openRooms, thisDevice, visitRoom } from '../../relay/open-rooms.ts';
import type { Room } from '../../relay/room.ts';
import { waitingRooms } from '../../relay/site.ts';
import { today } from '../../play/daily/dailies.ts';
import { pins } from '../../play/pins/records.ts';
import { publishDailies } from './dailies.ts';
import { idAtJoining, isOut, ownId, removalsIn, titleOf } from './members.ts';
import { dropAbsentPlayers, keepMember, pinOf } from './membership.ts';
import { arrivingAt, carryOutRemovals, followMove, hasMoved, showsTheWay } from './moving.ts';
import { gentle } from '../../data/preferences.ts';
import { routeOf, waitingTurns } from './tables.ts';
import { tidyTables } from './tidy.ts';

const TIDYING_GAP_MILLIS = 2000;

type Stop = () => void;

let isKeeping = false;

/** Starts something for each of a list's items as it comes, and stops it as it goes. */
function forEach<T>(list: () => readonly T[], start: (item: T) => Stop): void {
  const started = new Map<T, Stop>();
  effect(() => {
    const items = list();
    untracked(() => {
      for (const item of items) if (!started.has(item)) started.set(item, start(item));
      for (const [item, stop] of started) if (!items.includes(item) && started.delete(item)) stop();
    });
  });
}

/** Whether the current player is in the room, and it has not moved on. */
function isPlayedIn(room: Room): boolean {
  return pinOf(room) !== undefined && !hasMoved(room) && !isOut(room, ownId(room));
}

function isArriving(room: Room): boolean {
  return arrivingAt.value.includes(room);
}

/** Follows a move, and lets go of a room that none of this device's players has pinned. */
async function settle(room: Room): Promise<void> {
  if (hasMoved(room)) await followMove(room);
  const revision = pins.revision.peek();
  const pinned = (await pins.all()).filter(({ route }) => route === routeOf(room));
  // Someone whose pin is on its way has not left. This runs again when it has come.
  if (isArriving(room) || revision !== pins.revision.peek()) return;
  if (!hasMoved(room)) dropAbsentPlayers(room, pinned);
  // A player in Recently deleted still has their pin, and may come back to their games.
  room.setLeaving(pinned.length === 0 && !showsTheWay(room));
}

async function tellOfDailies(room: Room): Promise<void> {
  const [{ id }, member] = [player.peek(), ownId(room)];
  const slots = await slotRecords.all(id);
  if (id === player.peek().id) await publishDailies(room, idAtJoining(member), slots, today.peek());
}

function keepUp(room: Room): Stop {
  const [settling, telling] = [
    new Routine(() => settle(room)),
    new Routine(() => tellOfDailies(room), 500),
  ];
  const isIn = computed(() => isPlayedIn(room));
  const tidying = new Routine(
    async () => void (isIn.peek() && room.caughtUp.peek() && (await tidyTables(room))),
    TIDYING_GAP_MILLIS,
  );
  const title = computed(() => titleOf(room));
  const isPinned = computed(() => pinOf(room) !== undefined && !hasMoved(room));
  // A device that is new to the room first hears who is in it.
  const mayWrite = computed(
    () => isPinned.value && (room.caughtUp.value || room.devices.value.includes(room.device)),
  );
  const move = computed(() => hasMoved(room) && room.delivered.value);
  // A link to the old code may be opened at any time after a move.
  const isShown = computed(() => path.value.includes(room.code));
  const maySettle = computed(() => room.caughtUp.value && !isArriving(room));
  const stops = [
    when(
      () => room.caughtUp.value && removalsIn(room).length,
      () => carryOutRemovals(room),
    ),
    when(
      () => mayWrite.value && [player.value, gentle.value, title.value],
      () => keepMember(room),
    ),
    when(
      () => maySettle.value && [pins.revision.value, players.value, move.value, isShown.value],
      () => settling.run(),
    ),
    when(
      () => isIn.value && [slotRecords.revision.value, today.value],
      () => telling.run(),
    ),
    when(
      () => isIn.value && room.caughtUp.value && room.devices.value,
      () => tidying.run(),
    ),
  ];
  return () => stops.forEach((stop) => stop());
}

function holdOpen(code: string): Stop {
  const opening = openRoom(code);
  // It stays until it has caught up, since a pin that another device has moved means a move to follow.
  return () => void visitRoom(code).then(async () => (await opening).release());
}

/** Format 2 sent a player to another device through a room, which held their backup. */
function clearSentPlayer(room: Room): Stop {
  room.eraseDevice(room.device);
  room.setLeaving(true);
  return () => undefined;
}

function roomsFor(purpose: string): Room[] {
  return openRooms.value.filter((room) => room.maker.value?.purpose === purpose);
}

/** Begins all of that, once. */
export function keepRooms(): void {
  if (isKeeping) return;
  isKeeping = true;
  const pinnedCodes = (): string[] =>
    pins.current.value.flatMap(
      ({ kind, route }) => (kind === 'room' && parseRoomCode(`#/${route}`)) || [],
    );
  forEach(() => roomsFor('family'), keepUp);
  forEach(() => roomsFor('player'), clearSentPlayer);
  forEach(pinnedCodes, holdOpen);
  for (const code of waitingRooms()) void visitRoom(code);
  effect(() => {
    const counts = roomsFor('family').filter(isPlayedIn).map(waitingTurns);
    const count = counts.reduce((sum, one) => sum + one, 0);
    showCall(count, t('yourTurn'));
  });
}

/** Looks in on each room that this device holds and nobody has pinned, to leave it. */
export async function tidyRooms(): Promise<void> {
  const pinned = (await pins.all()).filter((pin) =>
    players.peek().some(({ id }) => id === pin.player),
  );
  for (const code of await (await thisDevice()).codes()) {
    if (parseRoomCode(code) && !pinned.some(({ route }) => route.includes(code)))
      await visitRoom(code);
  }
}
