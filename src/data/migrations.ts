import type { IDBPDatabase, IDBPTransaction } from 'idb';

type Migration = (
  database: IDBPDatabase,
  transaction: IDBPTransaction<unknown, string[], 'versionchange'>,
) => void;

/** Step N brings a database from version N to N + 1. A released step is never edited. */
export const MIGRATIONS: readonly Migration[] = [
  (database) => {
    database.createObjectStore('players', { keyPath: 'id' });
    database.createObjectStore('settings', { keyPath: ['player', 'scope'] });
    database.createObjectStore('slots', { keyPath: ['player', 'game', 'slot'] });
    database.createObjectStore('games', { keyPath: 'id' }).createIndex('player', 'player');
    database.createObjectStore('moves');
    const results = database.createObjectStore('results', { keyPath: 'id' });
    results.createIndex('time', ['player', 'endedAt']);
    results.createIndex('game', ['player', 'game', 'endedAt']);
    results.createIndex('deal', ['player', 'deal']);
    database.createObjectStore('tallies', { keyPath: ['player', 'game', 'variant'] });
    database.createObjectStore('lists', { keyPath: 'id' });
    database.createObjectStore('decks', { keyPath: 'id' });
    database.createObjectStore('photos', { keyPath: 'id' });
    database.createObjectStore('downloads');
    database.createObjectStore('damaged');
  },
  (database) => {
    // Every declared record, so that a new kind needs no new version.
    const records = database.createObjectStore('records', { keyPath: 'key' });
    records.createIndex('parent', 'parent');
    records.createIndex('preloaded', 'preloaded');
  },
];
