// How a page gets at rooms. Import it on demand: it brings the MQTT client and the ciphers.
import { effect, signal, untracked } from '@preact/signals';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Device } from './device.ts';
import { Room, type Making } from './room.ts';
import { noteWaiting, RELAY_URL } from './site.ts';

/** A room stays connected this long after its last use, for the next page. */
const LINGER_MILLIS = 5000;
/** A tab that was hidden for this long may have been asleep. */
const SLEEP_MILLIS = 10_000;

export interface RoomUse {
  readonly room: Room;
  /** The room closes once nobody is using it and its outbox is empty. */
  readonly release: () => void;
}

interface Shared {
  readonly room: Promise<Room>;
  users: number;
}

/** The rooms that this tab has open. */
export const openRooms = signal<readonly Room[]>([]);

const shared = new Map<string, Shared>();
let device: Promise<Device> | undefined;

export function thisDevice(): Promise<Device> {
  return (device ??= Device.open());
}

async function connect(code: string): Promise<Room> {
  if (!RELAY_URL) throw new Error('This site has no relay.');
  const room = await Room.open(await thisDevice(), RELAY_URL, code);
  room.setHidden(document.hidden);
  openRooms.value = [...openRooms.peek(), room];
  const stop = effect(() => {
    if (!openRooms.value.includes(room)) return stop();
    noteWaiting(code, !room.isSettled.value || room.isLeaving.value);
  });
  room.lostFormer.subscribe((former) => void (former && untracked(() => visitRoom(former))));
  return room;
}

async function close(room: Room): Promise<void> {
  shared.delete(room.code);
  openRooms.value = openRooms.peek().filter((other) => other !== room);
  if (!room.isLeaving.peek()) return room.close();
  await room.forget();
  noteWaiting(room.code, false);
}

/** All who use one room in a tab share its one connection. */
export async function openRoom(code: string): Promise<RoomUse> {
  const use = shared.get(code) ?? { room: connect(code), users: 0 };
  shared.set(code, use);
  use.users++;
  const room = await use.room;
  function leave(): void {
    if (use.users === 1 && !room.isSettled.peek()) return release();
    if (--use.users === 0) void close(room);
  }
  const release = (): void => void setTimeout(leave, LINGER_MILLIS);
  return { room, release };
}

/** Opens a room for as long as it takes to catch up and to send its outbox. */
export async function visitRoom(code: string): Promise<void> {
  const { room, release } = await openRoom(code);
  await room.waitFor(room.caughtUp);
  release();
}

/** Keeps a room open for as long as the component is shown. */
export function useRoom(code: string | undefined): Room | undefined {
  const [room, setRoom] = useState<Room>();
  useLayoutEffect(() => {
    if (code === undefined) return undefined;
    const opening = openRoom(code);
    void opening.then((use) => setRoom(use.room));
    return () => void opening.then(({ release }) => release());
  }, [code]);
  return room?.code === code ? room : undefined;
}

export async function makeRoom(making: Partial<Making> & { purpose: string }): Promise<RoomUse> {
  const [code, maker] = Room.plan(await thisDevice(), making);
  const use = await openRoom(code);
  use.room.put('maker', maker);
  return use;
}

function reconnectRooms(): void {
  for (const room of openRooms.peek()) room.reconnect();
}

let hiddenAt = 0;

function followVisibility(): void {
  // By the date, since `performance.now` may stand still while a device sleeps.
  if (document.hidden) hiddenAt = Date.now();
  else if (Math.abs(Date.now() - hiddenAt) > SLEEP_MILLIS) reconnectRooms();
  for (const room of openRooms.peek()) room.setHidden(document.hidden);
}

if (RELAY_URL) {
  addEventListener('online', reconnectRooms);
  addEventListener('offline', reconnectRooms);
  document.addEventListener('visibilitychange', followVisibility);
}
