import 'fake-indexeddb/auto';
import { openDB } from 'idb';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { MIGRATIONS } from './migrations.ts';

const keyPathOf = ({ keyPath, keyPathArray }) => String(keyPathArray ?? keyPath ?? '');
const outline = (store, indexes) => [
  store.name,
  keyPathOf(store),
  indexes.map((index) => [index.name, keyPathOf(index)]),
];

// The browser tests open each recorded database. This holds each migration to its recording.
test.each(MIGRATIONS.map((_, index) => index + 1))(
  'migration %i builds the database that `npm run record` recorded for it',
  async (version) => {
    const file = readFileSync(`e2e/fixtures/format-${version}/database.json`, 'utf8');
    const [recorded] = JSON.parse(file).indexedDB;
    const db = await openDB(`version ${version}`, version, {
      upgrade(database, _from, _to, transaction) {
        for (const migrate of MIGRATIONS.slice(0, version)) migrate(database, transaction);
      },
    });
    const built = [...db.objectStoreNames].map((name) => {
      const { store } = db.transaction(name);
      return outline(
        store,
        [...store.indexNames].map((index) => store.index(index)),
      );
    });
    expect(recorded.version).toBe(version);
    expect(built).toEqual(recorded.stores.map((store) => outline(store, store.indexes)));
  },
);
