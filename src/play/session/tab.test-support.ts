import 'fake-indexeddb/auto';
import type { Signal } from '@preact/signals';
import { afterEach, beforeEach, vi } from 'vitest';
import { race } from '../../engine/race.test-support.ts';
import type { Game } from '../../games/contract.ts';
import type { Database, StoreName } from '../../data/database.ts';
import type { SlotStore } from '../../data/slot-store.ts';
import type { Mode } from '../modes/mode.ts';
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

/** Tabs opened after this have storage of their own. */
export function newDevice(): void {
  for (const session of sessions.splice(0)) session.close();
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
  onmessage: ((message: { data: null }) => void) | undefined;
  unheard = false;
  readonly name: string;

  constructor(name: string) {
    this.name = name;
    channels.add(this);
  }

  postMessage(): void {
    for (const other of channels) other.unheard ||= other !== this && other.name === this.name;
  }

  close(): void {
    channels.delete(this);
  }
}

/** Passes on what tabs have told each other. */
export function deliver(): void {
  for (const channel of channels) {
    if (channel.unheard) channel.onmessage?.({ data: null });
    channel.unheard = false;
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

/** Every record of every store. */
export async function contentsOf(db: Database): Promise<Record<StoreName, unknown[]>> {
  const stores = [...db.objectStoreNames].map(async (name) => [name, await db.getAll(name)]);
  return Object.fromEntries(await Promise.all(stores)) as Record<StoreName, unknown[]>;
}

/** A fresh copy of the app's modules, as a newly opened tab has. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- all those modules
export async function openTab() {
  vi.resetModules();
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
    ...(await import('../../data/backup/merge-players.ts')),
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
      const store = new SlotStore(
        { player, game: definition.rules.id, slot: mode.slot, once: mode.attempts === 'one' },
        page,
        watched,
      );
      const session = new LiveSession({ definition, player, mode, store, watched }, page);
      sessions.push(session);
      await session.restore();
      watched.value = true;
      return Object.assign(session, { store, watched });
    },
    /** What is stored once this tab's writes have been tried. */
    async stored(): Promise<Record<StoreName, unknown[]>> {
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
