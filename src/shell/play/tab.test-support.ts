import 'fake-indexeddb/auto';
import { afterEach, beforeEach, vi } from 'vitest';
import { race } from '../../engine/race.test-support.ts';
import type { AnyGame } from '../../games/module.ts';
import type { Database, StoreName } from '../../platform/storage/database.ts';
import type { LiveTable } from './live-table.ts';

const tables: LiveTable[] = [];

/** Tabs opened after this have storage of their own. */
export function newDevice(): void {
  for (const table of tables.splice(0)) table.close();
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
  onmessage: (() => void) | undefined;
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
    if (channel.unheard) channel.onmessage?.();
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
  const { LiveTable } = await import('./live-table.ts');
  const modules = {
    ...(await import('../../platform/storage/database.ts')),
    ...(await import('../../platform/storage/writes.ts')),
    ...(await import('../../platform/storage/records.ts')),
    ...(await import('../../platform/storage/games.ts')),
    ...(await import('../../platform/storage/players.ts')),
    ...(await import('../../platform/storage/settings.ts')),
    ...(await import('../../platform/storage/delete-player.ts')),
  };
  const voice = { confirmReplacing: vi.fn(), overtaken: vi.fn(), keptBoth: vi.fn() };
  return {
    ...modules,
    voice,
    async sit(player = 'first', game: object = { rules: race }): Promise<LiveTable> {
      const slot = { player, game: (game as AnyGame).rules.id, slot: 'main' };
      const table = new LiveTable(game as AnyGame, slot, voice);
      tables.push(table);
      await table.restore();
      table.watched.value = true;
      return table;
    },
    /** What is stored once this tab's writes have been tried. */
    async stored(): Promise<Record<StoreName, unknown[]>> {
      await modules.flush();
      return contentsOf(await modules.database());
    },
  };
}

export function playAll(table: LiveTable, moves: string): void {
  for (const move of moves) table.play(move);
}

export function movesOn(table: LiveTable): string | undefined {
  return table.toSave()?.moves.join('');
}

/** Waits for a check to pass. The limit only has to catch a hang on a busy machine. */
export function eventually(check: () => void): Promise<void> {
  return vi.waitFor(check, { timeout: 60_000 });
}
