// Reads records inside one transaction, so that another tab's write cannot fall between the reads.
import type { IDBPObjectStore } from 'idb';
import { keysUnder } from './database.ts';
import { checkedRecord, declarations, descendsFrom, kindOf, type Stored } from './declarations.ts';
import { read } from './reads.ts';
import type { KeyPart, RecordKey, StoredRecord } from './stored-record.ts';

export type KeyStart = readonly [store: string, ...parts: KeyPart[]];

/** Those of a kind that is not declared, or that are damaged, are left out. */
export function wholeRecords(rows: readonly unknown[]): StoredRecord[] {
  return rows.flatMap((row) => {
    const kind = declarations.get((row as StoredRecord).key[0]);
    return (kind && checkedRecord(kind, row)) ?? [];
  });
}

export interface Holder {
  /** Finds the further parts of a record, whose keys do not start with its own. */
  readonly holds?: (rows: Rows, key: RecordKey) => Promise<StoredRecord[]>;
}

export class Rows<Mode extends IDBTransactionMode = IDBTransactionMode> {
  readonly store: IDBPObjectStore<unknown, ArrayLike<string>, 'rows', Mode>;

  constructor(store: Rows<Mode>['store']) {
    this.store = store;
  }

  /** The key under which the record with this key is filed. */
  resolve<Key extends KeyStart>(key: Key): Key {
    return key;
  }

  async get(key: RecordKey): Promise<Stored> {
    return checkedRecord(kindOf(key), await this.store.get(this.resolve(key)));
  }

  async under(start: KeyStart): Promise<StoredRecord[]> {
    return wholeRecords(await this.store.getAll(keysUnder(...this.resolve(start))));
  }

  /** Those with a lookup that starts like this, in the order of their lookups. */
  async lookUp(start: KeyStart): Promise<StoredRecord[]> {
    const range = keysUnder(...this.resolve(start));
    return wholeRecords(await this.store.index('lookups').getAll(range));
  }

  /** All that is part of a record, at any depth. Every declaration must be loaded. */
  async within([ancestor, ...start]: RecordKey): Promise<StoredRecord[]> {
    const stores = [...declarations.keys()].filter(
      (store) => ![ancestor, 'joins'].includes(store) && descendsFrom(store, ancestor),
    );
    const under = await Promise.all(stores.map((store) => this.under([store, ...start])));
    const held = await (kindOf([ancestor]) as Holder).holds?.(this, [ancestor, ...start]);
    return [...under.flat(), ...(held ?? [])];
  }
}

/** Where storage is refused, it gives `otherwise`. */
export function readRows<T>(look: (rows: Rows) => Promise<T>, otherwise: T): Promise<T> {
  return read((db) => {
    const reading = db.transaction('rows');
    reading.done.catch(() => undefined);
    return look(new Rows(reading.store));
  }, otherwise);
}
