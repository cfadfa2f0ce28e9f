import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import * as v from 'valibot';
import { RELAY_LIMITS } from '../engine/relay.ts';
import { deriveKeys, type RoomKeys } from './code.ts';
import { makeIdentity, type Identity } from './seal.ts';

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** What an entry's author signs. */
export const bodySchema = v.object({
  name: v.string(),
  version: count,
  /** When it was written and when it lapses, by its author's clock. */
  at: count,
  until: v.optional(count),
  /** Absent once it has been removed. */
  value: v.optional(v.unknown()),
  file: v.optional(
    v.object({ bytes: v.pipe(count, v.maxValue(RELAY_LIMITS.roomBytes)), digest: v.string() }),
  ),
});

/** An entry of a room as a device holds it: the latest version that it has seen. */
export interface HeldEntry extends Readonly<v.InferOutput<typeof bodySchema>> {
  readonly topic: string;
  readonly device: string;
  /** The digest of the sealed message. */
  readonly stamp: string;
  /** The rest is kept for this device's own entries, to send them again. */
  readonly sealed?: Uint8Array;
  readonly unsent?: boolean;
  /** How many pieces of files the relay may hold under this name. */
  readonly pieces?: number;
}

interface Stores extends DBSchema {
  identity: { key: string; value: Uint8Array };
  rooms: { key: string; value: RoomKeys };
  entries: { key: string; value: HeldEntry };
  files: { key: string; value: Uint8Array };
}

type Database = IDBPDatabase<Stores>;

function under(prefix: string): IDBKeyRange {
  return IDBKeyRange.bound(prefix, `${prefix}\uffff`);
}

export function hasLapsed({ until }: HeldEntry): boolean {
  return until !== undefined && until < Date.now();
}

/**
 * A device's signing key and its copy of each room. They have a database of their own, outside
 * backups: two devices with one key would overwrite each other. Without storage, rooms still work
 * until the page is closed.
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
      const database = await openDB<Stores>(name, 1, {
        upgrade(created) {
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

  async entries(prefix: string): Promise<HeldEntry[]> {
    return (await this.use((database) => database.getAll('entries', under(prefix)))) ?? [];
  }

  file(topic: string): Promise<Uint8Array | undefined> {
    return this.use((database) => database.get('files', topic));
  }

  /**
   * Stores a new version of one of this device's entries in place of `base`. If another tab has
   * replaced `base` first, nothing is stored, and that tab's version is returned.
   */
  replace(
    base: HeldEntry | undefined,
    entry: HeldEntry,
    file?: Uint8Array,
  ): Promise<HeldEntry | undefined> {
    return this.use(async (database) => {
      const writing = database.transaction(['entries', 'files'], 'readwrite');
      const entries = writing.objectStore('entries');
      const files = writing.objectStore('files');
      const stored = await entries.get(entry.topic);
      const isRival = stored && stored.stamp !== base?.stamp && !hasLapsed(stored);
      if (isRival && (stored.version >= (base?.version ?? 0) || base?.unsent)) return stored;
      const filing = file ? files.put(file, entry.topic) : files.delete(entry.topic);
      await Promise.all([entries.put(entry), filing, writing.done]);
      return undefined;
    });
  }

  /** Stores an entry, unless a later version is there. */
  async keep(entry: HeldEntry): Promise<void> {
    await this.use(async (database) => {
      const { store, done } = database.transaction('entries', 'readwrite');
      const stored = await store.get(entry.topic);
      const isLater = !stored || stored.version <= entry.version;
      await Promise.all([isLater && store.put(entry), done]);
    });
  }

  /** Deletes the entries and files whose topics start with `prefix`. */
  async drop(prefix: string): Promise<void> {
    await this.use((database) => database.delete('entries', under(prefix)));
    await this.use((database) => database.delete('files', under(prefix)));
  }

  async dropKeys(code: string): Promise<void> {
    await this.use((database) => database.delete('rooms', code));
  }

  async codes(): Promise<string[]> {
    return (await this.use((database) => database.getAllKeys('rooms'))) ?? [];
  }

  private async use<T>(work: (database: Database) => Promise<T>): Promise<T | undefined> {
    return this.database && work(this.database).catch(() => undefined);
  }
}
