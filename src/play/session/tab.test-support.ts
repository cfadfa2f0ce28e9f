import 'fake-indexeddb/auto';
import type { Signal } from '@preact/signals';
import { afterEach, beforeEach, vi } from 'vitest';
import { race } from '../../engine/race.test-support.ts';
import type { Game } from '../../games/contract.ts';
import type { Database } from '../../data/database.ts';
import type { SlotStore } from '../../data/slot-store.ts';
import { valueOf, type StoredRecord } from '../../data/stored-record.ts';
import { slotOf, type Mode } from '../modes/mode.ts';
import type { LiveSession } from './live-session.ts';

/** A session on a slot, with the parts that a page would hold. */
export type TestSession = LiveSession & { store: SlotStore; watched: Signal<boolean> };

const OWN: Mode = {
  slot: 'main',
  isOwn: true,
  offers: ['hint', 'next'],
  deal: () => Promise.resolve(undefined),
  next: () => ({ label: '', run: () => undefined }),
};

vi.mock('../../platform/after-paint.ts', () => ({ afterPaint: setImmediate }));

const sessions: LiveSession[] = [];

let localNotes = new Map<string, string>();

/** Tabs opened after this have storage of their own, where the first player gets this id. */
export function newDevice(first = 'first'): void {
  for (const session of sessions.splice(0)) session.close();
  localNotes = new Map([['parlour.player', first]]);
  globalThis.indexedDB = new IDBFactory();
}

beforeEach(() => {
  newDevice();
  // Writes are tried again only when a test says so, and a tab hears only what a test passes on.
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  vi.stubGlobal('BroadcastChannel', Channel);
  channels.clear();
});

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

const channels = new Set<Channel>();

class Channel {
  onmessage: ((message: { data: unknown }) => void) | undefined;
  unheard: unknown[] = [];

  constructor() {
    channels.add(this);
  }

  postMessage(data: unknown): void {
    for (const other of channels) if (other !== this) other.unheard.push(data);
  }

  close(): void {
    channels.delete(this);
  }
}

/** Passes on what tabs have told each other. */
export function deliver(): void {
  for (const channel of channels) {
    for (const data of channel.unheard.splice(0)) channel.onmessage?.({ data });
  }
}

/** Makes the `nth` write from now fail as on a full disk, and all after it, until the undo is called. */
export function fillStorage(nth = 1): () => void {
  const put = Reflect.get(IDBObjectStore.prototype, 'put');
  let count = 0;
  const spy = vi.spyOn(IDBObjectStore.prototype, 'put');
  spy.mockImplementation(function (this: IDBObjectStore, ...given) {
    if (++count >= nth) throw new DOMException('Full', 'QuotaExceededError');
    return put.apply(this, given);
  });
  return () => spy.mockRestore();
}

export function denyStorage(): () => void {
  const spy = vi.spyOn(indexedDB, 'open').mockImplementation(() => {
    throw new DOMException('Denied', 'SecurityError');
  });
  return () => spy.mockRestore();
}

type Contents = Record<string, unknown[]>;

/** The rows as they are stored, the names of the bytes, and the values of each kind of record. */
export async function contentsOf(db: Database): Promise<Contents> {
  const [rows, damaged] = [await db.getAll('rows'), await db.getAll('damaged')];
  const contents: Contents = { games: [], results: [], tallies: [], slots: [], moves: [] };
  for (const row of rows as StoredRecord[]) {
    if (valueOf(row)) (contents[row.key[0]] ??= []).push(valueOf(row));
  }
  return { ...contents, rows, damaged, media: await db.getAllKeys('media') };
}

/** A fresh copy of the app's modules, as a newly opened tab has. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- all those modules
export async function openTab() {
  vi.resetModules();
  const notes = { localStorage: localNotes, sessionStorage: new Map<string, string>() };
  vi.doMock('../../data/web-storage.ts', () => ({
    readNote: (place: keyof typeof notes, name: string) => notes[place].get(name),
    writeNote: (place: keyof typeof notes, name: string, text: string) =>
      notes[place].set(name, text),
  }));
  const { signal } = await import('@preact/signals');
  const { LiveSession } = await import('./live-session.ts');
  const { SlotStore } = await import('../../data/slot-store.ts');
  const modules = {
    ...(await import('../../data/database.ts')),
    ...(await import('../../data/writes.ts')),
    ...(await import('../../data/reads.ts')),
    ...(await import('../../data/games.ts')),
    ...(await import('../../data/players.ts')),
    ...(await import('../../data/settings.ts')),
    ...(await import('../../data/manage-players.ts')),
  };
  const page = {
    confirmReplacing: vi.fn(),
    confirmHelp: vi.fn(),
    cannotDeal: vi.fn(),
    atOwnTable: vi.fn(),
    overtaken: vi.fn(),
    keptBoth: vi.fn(),
  };
  return {
    ...modules,
    notes,
    page,
    async sit(player = 'first', game: object = {}, more: Partial<Mode> = {}): Promise<TestSession> {
      const definition = {
        rules: race,
        dealing: { gentle: () => ({}) },
        infoOf: (setup: unknown) => setup,
        ...game,
      } as unknown as Game;
      const mode = { ...OWN, ...more };
      const watched = signal(false);
      const store = new SlotStore(slotOf(player, definition, mode), page, watched);
      const session = new LiveSession({ definition, player, mode, store, watched }, page);
      sessions.push(session);
      await session.restore();
      watched.value = true;
      return Object.assign(session, { store, watched });
    },
    /** What is stored once this tab's writes have been tried. */
    async stored(): Promise<Contents> {
      await modules.flush();
      return contentsOf(await modules.database());
    },
  };
}

/** Starts a game at once, whatever is in progress. */
export function begin(session: LiveSession, setup: unknown, meta = {}): void {
  session.open({ format: 1, game: session.definition.rules.id, setup, moves: [], meta }, 'started');
}

export function playAll(session: LiveSession, moves: string): void {
  for (const move of moves) session.play(move);
}

export function movesOn(session: LiveSession): string | undefined {
  return session.toSave()?.moves.join('');
}

/** Waits for a check to pass. The limit only has to catch a hang on a busy machine. */
export function eventually(check: () => void): Promise<void> {
  return vi.waitFor(check, { timeout: 60_000 });
}
