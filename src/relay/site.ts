// What every page knows of the relay, without loading its client.
import { readNote, writeNote } from '../data/web-storage.ts';

const WAITING_KEY = 'parlour.outbox';

const named = globalThis.document?.querySelector?.<HTMLMetaElement>(
  'meta[name="parlour-relay"]',
)?.content;

/** The relay that the site's host chose, or `undefined` on a site with none. */
export const RELAY_URL = named && new URL(named, location.href).href.replace(/^http/, 'ws');

/** The codes of the rooms whose outbox is not empty, for whichever page opens next. */
export function waitingRooms(): string[] {
  return readNote('localStorage', WAITING_KEY)?.split(' ').filter(Boolean) ?? [];
}

export function noteWaiting(code: string, isWaiting: boolean): void {
  const codes = waitingRooms();
  if (codes.includes(code) === isWaiting) return;
  const others = codes.filter((other) => other !== code);
  writeNote('localStorage', WAITING_KEY, [...others, ...(isWaiting ? [code] : [])].join(' '));
}
