// The one way into the database, for this tab's own edits and for every copy from elsewhere.
import { now, witness } from './clock.ts';
import { atomically, FORMAT, keysUnder, type Database, type Writing } from './database.ts';
import { isWithin, kindOf, lookupsOf, mediaOf, type Stored } from './declarations.ts';
import { idsAfter, joinedKey, joinedRecord, type IdOf } from './joins.ts';
import { Rows, type Holder, type KeyStart } from './rows.ts';
import { changedAt, contentOf, isLive, mergeRecords, outline, renewed } from './stored-record.ts';
import type { Fields, RecordKey, StoredRecord } from './stored-record.ts';

export interface Write {
  readonly key: RecordKey;
  /** The edit or deletion to merge into the stored record, if there is any to make. */
  readonly make: (stored: Stored) => Stored;
  /** It is a copy from elsewhere, not an edit made here. */
  readonly arrives?: boolean;
}

/** A record that has changed. */
export interface Written {
  readonly before: Stored;
  readonly after: StoredRecord;
  readonly arrived: boolean;
}

/** What a kind of record can declare to be done when one is deleted or restored. */
export interface Hooks<T = Fields> extends Holder {
  /** Clears what is kept outside the database for one that has been deleted for good. */
  readonly onGone?: (value: T) => Promise<void>;
  /** What else restoring one from Recently deleted does. */
  readonly onRestore?: (value: T, door: Door) => Promise<void>;
  /** For a kind that is deleted by being replaced: puts those in the bin before the bin is used. */
  readonly binReplaced?: (door: Door) => Promise<void>;
}

/** By store: what keeps local records, such as totals, in step with it, in the same transaction. */
export const derivations = new Map<string, (door: Door, written: Written[]) => Promise<void>>();

const WRITES_AT_ONCE = 500;

export function arrivalOf(record: StoredRecord): Write {
  return { key: record.key, make: () => record, arrives: true };
}

export class Door extends Rows<'readwrite'> {
  readonly written: Written[] = [];
  /** Within these, what is alive here or in an arriving copy outlasts the other's deletion of it. */
  keeps: readonly RecordKey[] = [];
  idOf: IdOf = (player) => player;
  private readonly writing: Writing;
  private cursor = 0;

  constructor(writing: Writing) {
    super(writing.objectStore('rows'));
    this.writing = writing;
  }

  override resolve<Key extends KeyStart>(key: Key): Key {
    return key.length > 1 ? (joinedKey(key as never, this.idOf) as never) : key;
  }

  async open(): Promise<void> {
    const [last] = await Promise.all([
      this.store.index('cursor').openKeyCursor(null, 'prev'),
      this.readJoins(),
    ]);
    // The time too, since the last row may have been moved by a join.
    this.cursor = Math.max(Number(last?.key ?? 0), now());
  }

  /** Makes writes in order. Those to different records do not wait for each other. */
  async write(writes: readonly Write[]): Promise<void> {
    const running = new Map<string, Promise<void>>();
    for (const write of writes) {
      const name = JSON.stringify(this.resolve(write.key));
      if (running.has(name) || running.size >= WRITES_AT_ONCE) {
        await Promise.all(running.values());
        running.clear();
      }
      running.set(name, this.writeOne(write));
    }
    await Promise.all(running.values());
    if (writes.some(({ key }) => key[0] === 'joins')) await this.followJoins();
  }

  async putMedia(name: string, bytes: Uint8Array): Promise<void> {
    await this.writing.objectStore('media').put(bytes, name);
  }

  async hasMedia(name: string): Promise<boolean> {
    return (await this.writing.objectStore('media').count(name)) > 0;
  }

  /** Removes those of these bytes that no record names. */
  async dropMedia(names: Iterable<string>): Promise<void> {
    for (const name of new Set(names)) {
      const isNamed = await this.store.index('lookups').count(['$media', name]);
      if (!isNamed) await this.writing.objectStore('media').delete(name);
    }
  }

  async close(): Promise<void> {
    for (const [store, derive] of derivations) {
      const written = this.written.filter(({ after }) => after.key[0] === store);
      if (written.length > 0) await derive(this, written);
    }
    await this.dropMedia(this.written.flatMap(({ before }) => (before ? mediaOf(before) : [])));
  }

  private async readJoins(): Promise<RecordKey[]> {
    const keys = (await this.store.getAllKeys(keysUnder('joins'))) as RecordKey[];
    this.idOf = idsAfter(keys.map((key) => ({ key })));
    return keys;
  }

  /** Files all that was a joined player's under the id that they go by now. */
  private async followJoins(): Promise<void> {
    const ids = new Set((await this.readJoins()).flatMap((key) => key.slice(1).map(String)));
    for (const id of [...ids].filter((one) => this.idOf(one) !== one)) {
      const moving = await new Rows(this.store).within(['players', id]);
      await Promise.all(moving.map(async ({ key }) => this.store.delete(key)));
      await this.write(moving.map(arrivalOf));
      await this.dropMedia(moving.flatMap(mediaOf));
    }
  }

  private async writeOne({ key, make, arrives = false }: Write): Promise<void> {
    const before = await this.get(key);
    const made = make(before);
    if (!made) return;
    if (arrives) witness(changedAt(made));
    const after = this.merged(before, joinedRecord(made, this.idOf), arrives);
    if (before && changedAt(before) === changedAt(after) && outline(before) === outline(after))
      return;
    this.written.push({ before, after, arrived: arrives });
    const isLocal = kindOf(key).local;
    if (isLocal && !isLive(after)) return this.store.delete(after.key);
    const cursor = isLocal ? undefined : ++this.cursor;
    await this.store.put({ ...after, cursor, lookups: lookupsOf(after), format: FORMAT });
  }

  private merged(before: Stored, made: StoredRecord, arrives: boolean): StoredRecord {
    const { merge } = kindOf(made.key);
    const merged = mergeRecords(before, made, merge);
    const alive = arrives && !isLive(merged) && [before, made].find(isLive);
    if (!alive || !this.isKept(made.key)) return merged;
    // What waits in the bin may hold later edits than the copy that is alive.
    const both = mergeRecords({ key: made.key, edits: merged.edits }, alive, merge);
    return mergeRecords(merged, renewed(both, merge, changedAt(merged)), merge);
  }

  private isKept([store, player, ...parts]: RecordKey): boolean {
    const key: RecordKey = [store, this.idOf(player), ...parts];
    return this.keeps.some(([kind, owner, ...rest]) =>
      isWithin(key, [kind, this.idOf(owner), ...rest]),
    );
  }
}

/** Does all of `work` or none of it, and gives the records that changed. */
export async function throughDoor(
  db: Database,
  work: (door: Door) => Promise<unknown>,
): Promise<Written[]> {
  const written = await atomically(db, ['rows', 'media'], async (writing) => {
    const door = new Door(writing);
    await door.open();
    await work(door);
    await door.close();
    return door.written;
  });
  for (const { before, after } of written) {
    const gone = after.edits.length === 0 && contentOf(before);
    if (gone) (kindOf(after.key) as Hooks).onGone?.(gone).catch(console.error);
  }
  return written;
}
