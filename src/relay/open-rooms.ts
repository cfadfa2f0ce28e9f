// How a page gets at rooms. Import it on demand: it brings the MQTT client and the ciphers.
import { useLayoutEffect, useState } from 'preact/hooks';
import { Device } from './device.ts';
import { Room } from './room.ts';

/** A room stays connected this long after its last use, for the next page and the last move. */
const LINGER_MILLIS = 5000;
/** A tab that was hidden for this long may have been asleep. */
const SLEEP_MILLIS = 10_000;

const named = globalThis.document?.querySelector<HTMLMetaElement>(
  'meta[name="parlour-relay"]',
)?.content;

/** The relay that the site's host chose, or `undefined` on a site with none. */
export const RELAY_URL = named && new URL(named, location.href).href.replace(/^http/, 'ws');

export interface RoomUse {
  readonly room: Room;
  /** The room closes once nobody is using it and all that it wrote has been delivered. */
  readonly release: () => void;
}

const open = new Map<string, { readonly room: Promise<Room>; users: number }>();
let device: Promise<Device> | undefined;

export function thisDevice(): Promise<Device> {
  return (device ??= Device.open());
}

function relayUrl(): string {
  if (!RELAY_URL) throw new Error('This site has no relay.');
  return RELAY_URL;
}

/** All who use one room in a tab share its one connection. */
export async function openRoom(code: string): Promise<RoomUse> {
  const shared = open.get(code) ?? {
    room: thisDevice().then((each) => Room.open(each, relayUrl(), code)),
    users: 0,
  };
  open.set(code, shared);
  shared.users++;
  const room = await shared.room;
  function leave(): void {
    if (shared.users === 1 && !room.delivered.peek() && open.get(code) === shared) return release();
    if (--shared.users > 0) return;
    if (open.get(code) === shared) open.delete(code);
    room.close();
  }
  const release = (): void => void setTimeout(leave, LINGER_MILLIS);
  return { room, release };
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

export async function makeRoom(purpose: string): Promise<RoomUse> {
  const room = await Room.make(await thisDevice(), relayUrl(), purpose);
  open.set(room.code, { room: Promise.resolve(room), users: 0 });
  return openRoom(room.code);
}

/** Deletes this device's copy of a room. */
export function forgetRoom(room: Room): Promise<void> {
  open.delete(room.code);
  return room.forget();
}

function reconnectRooms(): void {
  for (const { room } of open.values()) void room.then((each) => each.reconnect());
}

let hiddenAt = Date.now();

function followVisibility(): void {
  if (document.hidden) hiddenAt = Date.now();
  else if (Date.now() - hiddenAt > SLEEP_MILLIS) reconnectRooms();
}

if (RELAY_URL) {
  addEventListener('online', reconnectRooms);
  addEventListener('offline', reconnectRooms);
  document.addEventListener('visibilitychange', followVisibility);
}
