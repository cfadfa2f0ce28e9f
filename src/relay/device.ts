import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import { deriveKeys, type RoomKeys } from './code.ts';
import type { FileRef, Head, Pages } from './heads.ts';
import { makeIdentity, type Identity } from './seal.ts';

export type Earlier = Pick<Head, 'version' | 'stamp'>;

/** One device's part of a room, as it is stored and passed between tabs. */
export interface StoredHead {
  readonly head: Head;
  readonly pages: Pages;
  /** Of this device's own: the heads that it goes on from, and that the relay may yet show. */
  readonly earlier?: readonly Earlier[];
}

/** What a device knows the relay to hold of its own, from which follows what it has to send. */
export interface Sent {
  /** The version of its latest stored head that the relay has acknowledged. */
  readonly version: number;
  /** By digest: each file that it answers for, and how many of its pieces have gone. */
  readonly files: Readonly<Record<string, { readonly bytes: number; readonly pieces: number }>>;
  /** Topics that wait to be cleared. */
  readonly erased: readonly string[];
  /** The code that the room had before this device moved it. */
  readonly former?: string | undefined;
  /** It has fetched all that devices of format 2 left on the relay. */
  readonly hasReadOlder?: boolean;
  /** It has written to this copy of the room, and not only fetched back what it once wrote. */
  readonly hasWritten?: boolean;
  /** Its entries have been brought to the room's new code. */
  readonly hasMoved?: boolean;
  /** The device forgets the room once nothing waits. */
  readonly isLeaving?: boolean;
}

/** An entry as format 2 stored it. */
export interface OlderEntry {
  readonly topic: string;
  readonly device: string;
  readonly stamp: string;
  readonly name: string;
  readonly version: number;
  readonly at: number;
  readonly value?: unknown;
  readonly file?: FileRef | undefined;
  /** How many pieces of files the relay may hold under its name. */
  readonly pieces?: number;
}

interface Stores extends DBSchema {
  identity: { key: string; value: Uint8Array };
  rooms: { key: string; value: RoomKeys };
  heads: { key: string; value: StoredHead };
  sent: { key: string; value: Sent };
  files: { key: string; value: Uint8Array };
  entries: { key: string; value: OlderEntry };
}

type Database = IDBPDatabase<Stores>;

export const NOTHING_SENT: Sent = { version: 0, files: {}, erased: [] };

function under(prefix: string): IDBKeyRange {
  return IDBKeyRange.bound(prefix, `${prefix}\uffff`);
}

/** What goes into storage together with one of this device's heads. */
export interface OwnWrite {
  readonly row: StoredHead;
  /** The stamp of the stored head that it replaces. */
  readonly replaces: string | undefined;
  /** By digest: the bytes of each new file, or `undefined` for one that has gone. */
  readonly files: ReadonlyMap<string, Uint8Array | undefined>;
}

/**
 * A device's signing key and its copy of each room, whose keys start with the room's `root`. They
 * have a database of their own, outside backups: two devices with one key would overwrite each
 * other. Without storage, rooms still work until the page is closed.
 */
export class Device {
  readonly identity: Identity;
  /** Names the database, and the channels between this device's tabs. */
  readonly name: string;
  private readonly database: Database | undefined;

  private constructor(name: string, identity: Identity, database?: Database) {
    this.name = name;
    this.identity = identity;
    this.database = database;
  }

  static async open(name = 'parlour-rooms'): Promise<Device> {
    const fresh = makeIdentity();
    try {
      const database = await openDB<Stores>(name, 2, {
        upgrade(created, from) {
          created.createObjectStore('heads');
          created.createObjectStore('sent');
          if (from > 0) return;
          void created.createObjectStore('identity').put(fresh.secret, 'secret');
          created.createObjectStore('rooms');
          created.createObjectStore('entries', { keyPath: 'topic' });
          created.createObjectStore('files');
        },
        blocking: (): void => database.close(),
      });
      return new Device(name, makeIdentity(await database.get('identity', 'secret')), database);
    } catch {
      return new Device(name, fresh);
    }
  }

  /** The slow hash is worked out once for each code. */
  async keysFor(code: string): Promise<RoomKeys> {
    const known = await this.use((database) => database.get('rooms', code));
    const keys = known ?? (await deriveKeys(code));
    if (!known) await this.keepKeys(code, keys);
    return keys;
  }

  async keepKeys(code: string, keys: RoomKeys): Promise<void> {
    await this.use((database) => database.put('rooms', keys, code));
  }

  async codes(): Promise<string[]> {
    return (await this.use((database) => database.getAllKeys('rooms'))) ?? [];
  }

  async heads(prefix: string): Promise<StoredHead[]> {
    return (await this.use((database) => database.getAll('heads', under(prefix)))) ?? [];
  }

  file(key: string): Promise<Uint8Array | undefined> {
    return this.use((database) => database.get('files', key));
  }

  /** Stores nothing if another tab has written first, and gives that tab's. It throws if storage fails. */
  async keepOwn(root: string, { row, replaces, files }: OwnWrite): Promise<StoredHead | undefined> {
    const writing = this.opened.transaction(['heads', 'files'], 'readwrite');
    const [heads, bytes] = [writing.objectStore('heads'), writing.objectStore('files')];
    async function write(): Promise<StoredHead | undefined> {
      const stored = await heads.get(root + row.head.device);
      if (stored && stored.head.stamp !== replaces) return stored;
      // In this order, a failure never leaves a head without its files.
      for (const [digest, file] of files) if (file) await bytes.put(file, root + digest);
      await heads.put(row, root + row.head.device);
      for (const [digest, file] of files) if (!file) await bytes.delete(root + digest);
      return undefined;
    }
    return (await Promise.all([write(), writing.done]))[0];
  }

  /** Another device's head can be fetched again, so a failure is let go. */
  async keepOthers(root: string, device: string, row: StoredHead | undefined): Promise<void> {
    await this.use<unknown>((database) =>
      row ? database.put('heads', row, root + device) : database.delete('heads', root + device),
    );
  }

  sent(root: string): Promise<Sent | undefined> {
    return this.use((database) => database.get('sent', root));
  }

  /** Changes what is stored at that moment, whichever tab stored it. It throws if storage fails. */
  async changeSent(root: string, change: (sent: Sent) => Sent): Promise<Sent> {
    const { store, done } = this.opened.transaction('sent', 'readwrite');
    async function write(): Promise<Sent> {
      const changed = change((await store.get(root)) ?? NOTHING_SENT);
      return store.put(changed, root).then(() => changed);
    }
    return (await Promise.all([write(), done]))[0];
  }

  async olderEntries(root: string): Promise<OlderEntry[]> {
    return (await this.use((database) => database.getAll('entries', under(root)))) ?? [];
  }

  /** It throws if storage fails. */
  async keepOlder(entry: OlderEntry): Promise<void> {
    const { store, done } = this.opened.transaction('entries', 'readwrite');
    await Promise.all([store.put(entry), done]);
  }

  async dropOlder(topic: string): Promise<void> {
    await this.use((database) => database.delete('entries', topic));
    await this.use((database) => database.delete('files', topic));
  }

  async dropRoom(root: string, code: string): Promise<void> {
    for (const store of ['heads', 'sent', 'files', 'entries'] as const) {
      await this.use((database) => database.delete(store, under(root)));
    }
    await this.use((database) => database.delete('rooms', code));
  }

  private get opened(): Database {
    if (!this.database) throw new DOMException('Rooms have no storage', 'InvalidStateError');
    return this.database;
  }

  private async use<T>(work: (database: Database) => Promise<T>): Promise<T | undefined> {
    return this.database && work(this.database).catch(() => undefined);
  }
}
