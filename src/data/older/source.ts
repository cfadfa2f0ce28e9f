import type { Fields, StoredRecord } from '../stored-record.ts';

/** The database or backup that an old record came from. Its players have their lasting ids. */
export interface Source {
  /** The values in one of its stores. */
  all(store: string): readonly Fields[];
  /** The lasting id of a player whose old id is in a key or a text. */
  idOf(id: string): string;
  /** The id of its oldest player. */
  readonly oldest: string;
}

/** Turns one value of format 2, edited at this time, into records. It throws if that is damaged. */
export type Conversion = (value: Fields, at: number, source: Source) => readonly StoredRecord[];
