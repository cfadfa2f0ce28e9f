// The way out: keeps this device's entries in the room in step with its change feed.
import { signal } from '@preact/signals';
import { FORMAT } from '../../data/database.ts';
import { kindOf } from '../../data/declarations.ts';
import { lastCursor, ownedSince } from '../../data/feed.ts';
import { idsAfter } from '../../data/joins.ts';
import { currentIdOf, joinRecords, playerRecords } from '../../data/players.ts';
import type { StoredRecord } from '../../data/stored-record.ts';
import { fingerprint } from '../../engine/hash.ts';
import { refOf } from '../heads.ts';
import type { Room } from '../room.ts';
import {
  entriesOf,
  feedOf,
  pageSchema,
  recordSchema,
  type Feed,
  type PageEntry,
} from './entries.ts';
import { everyLane, GAMES, pageName, pagesIn, PLAYER_STORES } from './pages.ts';
import { stretchesOf, tablePage, type Page, type Stretch } from './pages.ts';
import { linkRecords, type LinkRecord } from './records.ts';

/** Past this many changed records, or one this large, their pages are written in their place. */
const MOST_RECENT = 200;
const LARGEST_RECENT_BYTES = 16_000;

type Changed = StoredRecord & { readonly cursor: number };

function bare({ key, deletedAt, binnedAt, edits }: StoredRecord): StoredRecord {
  return { key, deletedAt, binnedAt, edits };
}

/** A person's deletion for good, not the tidying of a replaced game or a pin. */
function isPurged({ key, edits }: StoredRecord): boolean {
  const { binName, belongsTo } = kindOf(key);
  return edits.length === 0 && (binName ?? belongsTo) !== undefined;
}

async function changedSince(cursor: number, owner: string): Promise<Changed[]> {
  const records: Changed[] = [];
  for await (const record of ownedSince(cursor, owner)) records.push(record);
  return records;
}

export class Giver {
  /** The room has no space for the latest changes, which are only on this device. */
  readonly isFull = signal(false);
  private readonly room: Room;
  private readonly link: () => LinkRecord;
  private scanned: LinkRecord['scanned'];
  /** Nothing is written once this is set, though a reading that is under way may end later. */
  isStopped = false;

  constructor(room: Room, link: () => LinkRecord) {
    this.room = room;
    this.link = link;
    this.scanned = link().scanned;
  }

  /** Writes whatever has changed since it last did. It throws if storage cannot be read. */
  async give(owner = currentIdOf(this.link().player)): Promise<void> {
    const [feed, last] = [feedOf(this.room, this.room.device), await lastCursor()];
    const [from, to = 0] = this.scanned ?? [];
    const isBegun = feed?.owner === owner;
    const changed = isBegun
      ? await changedSince(from === feed.cursor ? to : feed.cursor, owner)
      : [];
    // Only now, or the feed could pass a join or a new name that the others would then never read.
    const stored = await this.givePlayer();
    if (stored !== owner) return this.give(stored);
    if (!isBegun) return this.giveEverything(owner, last, feed);
    const cursor = changed.at(-1)?.cursor;
    if (cursor === undefined) return this.noteScanned(feed.cursor, last);
    const purged = changed.findLast(isPurged)?.cursor ?? feed.purged;
    const isLarge = (record: Changed): boolean =>
      JSON.stringify(record).length > LARGEST_RECENT_BYTES;
    if (purged > feed.purged || changed.length > MOST_RECENT || changed.some(isLarge)) {
      return this.fold({ ...feed, cursor, purged });
    }
    if (this.isStopped) return;
    for (const record of changed.filter(({ key }) => !PLAYER_STORES.includes(key[0]))) {
      this.room.put(`record/${fingerprint(record.key)}`, bare(record));
    }
    this.room.put('feed', { ...feed, cursor });
    // Apart from the changes themselves, so that a device which has seen those needs no page.
    if (this.recentNames().length > MOST_RECENT) await this.fold({ ...feed, cursor });
  }

  private ownPages(): PageEntry[] {
    return entriesOf(this.room, this.room.device, 'page', pageSchema);
  }

  private recentNames(): string[] {
    return entriesOf(this.room, this.room.device, 'record', recordSchema).map(({ name }) => name);
  }

  /** On a shared tablet, the other players' changes need not be read through again. */
  private noteScanned(from: number, to: number): void {
    const isFirst = this.scanned === this.link().scanned;
    if (to <= from || this.scanned?.join() === [from, to].join()) return;
    const scanned: LinkRecord['scanned'] = (this.scanned = [from, to]);
    if (isFirst) linkRecords.update([this.link().key], (old) => old && { ...old, scanned });
  }

  /** Gives the id that the player goes by in storage, which may be ahead of what this tab shows. */
  private async givePlayer(): Promise<string> {
    const joins = await joinRecords.stored();
    const all = [...(await playerRecords.stored()), ...joins] as StoredRecord[];
    const idOf = idsAfter(joins);
    const owner = idOf(this.link().player);
    const own = all.filter(({ key }) => idOf(key[1]) === owner);
    if (!this.isStopped) this.room.put('player', own.map(bare));
    return owner;
  }

  /** All but the history goes in a head of its own, so that a new device can begin with that. */
  private async giveEverything(owner: string, cursor: number, feed?: Feed): Promise<void> {
    const begun = { format: FORMAT, cursor: 0, folded: 0, purged: 0, ...feed, owner: '' };
    const lanes = everyLane();
    const first = await this.read(
      owner,
      lanes.filter(({ lane }) => lane !== GAMES),
    );
    if (!this.write(first, cursor, begun)) return;
    const pages = [
      ...first,
      ...(await this.read(
        owner,
        lanes.filter(({ lane }) => lane === GAMES),
      )),
    ];
    if (!this.write(pages, cursor, { ...begun, owner, cursor, folded: cursor })) return;
    const names = new Set(pages.map(pageName));
    for (const { name } of this.ownPages()) if (!names.has(name)) this.room.remove(name);
    for (const name of this.recentNames()) this.room.remove(name);
  }

  /** Writes again the pages of all that has changed since they last were. */
  private async fold(feed: Feed): Promise<void> {
    const keys = (await changedSince(feed.folded, feed.owner)).map(({ key }) => key);
    const stretches = stretchesOf(
      keys,
      this.ownPages().map(({ value }) => value),
    );
    const pages = await this.read(feed.owner, stretches);
    if (!this.write(pages, feed.cursor, { ...feed, folded: feed.cursor })) return;
    for (const name of this.recentNames()) this.room.remove(name);
  }

  private async read(owner: string, stretches: readonly Stretch[]): Promise<Page[]> {
    const pages = [await tablePage(owner)];
    for (const stretch of stretches)
      for await (const page of pagesIn(owner, stretch)) pages.push(page);
    return pages;
  }

  /** The feed's entry goes last, so that it never claims a page for which there was no space. */
  private write(pages: readonly Page[], cursor: number, feed: Feed): boolean {
    if (this.isStopped) return false;
    const digests = new Map(this.ownPages().map(({ name, file }) => [name, file?.digest]));
    const isWritten = pages.every((page) => {
      const { lane, from, bytes: file } = page;
      const isSame = digests.get(pageName(page)) === refOf(file).digest;
      return isSame || this.room.put(pageName(page), { lane, from, cursor }, { file }).ok;
    });
    this.isFull.value = !isWritten;
    return isWritten && this.room.put('feed', { ...feed, format: FORMAT }).ok;
  }
}
