// The way in: passes what the other devices have written, and this one lacks, through `apply`.
import { computed, signal } from '@preact/signals';
import { FORMAT } from '../../data/database.ts';
import { declarations } from '../../data/declarations.ts';
import { apply } from '../../data/feed.ts';
import { MOVES_PER_CHUNK } from '../../data/games.ts';
import { idsAfter } from '../../data/joins.ts';
import { joinRecords } from '../../data/players.ts';
import type { RecordKey, StoredRecord } from '../../data/stored-record.ts';
import { unpack } from '../heads.ts';
import type { Room, RoomEntry } from '../room.ts';
import { cursorSeen, entriesOf, feedOf, pageSchema, recordSchema } from './entries.ts';
import { recordsSchema, shortId, type PageEntry } from './entries.ts';
import { Fetching, pause } from './fetching.ts';
import { GAME_STORES, GAMES, isNeededFirst, PLAYER_STORES, TABLE } from './pages.ts';
import type { LinkRecord } from './records.ts';

/** After each page of a long history, play gets this share of the time that storing it took. */
const REST_SHARE = 0.2;

/** Of the records of players and joins, those of one person. */
export function recordsOfOne(player: string, records: readonly StoredRecord[]): StoredRecord[] {
  const here = joinRecords.current.peek().map(({ leaving, staying }) => ({
    key: joinRecords.keyOf(leaving, staying),
  }));
  const idOf = idsAfter([...here, ...records.filter(({ key }) => key[0] === 'joins')]);
  return records.filter(
    ({ key }) => PLAYER_STORES.includes(key[0]) && idOf(key[1]) === idOf(player),
  );
}

export class Taker {
  /** Why something has not been taken in. */
  readonly problem = signal<'newer' | 'noRoom' | undefined>(undefined);
  readonly fetching: Fetching;
  /** The other devices' pages that this one has yet to take in, in the order for that. */
  readonly pagesDue = computed(() => {
    const { room } = this;
    const pages = room.read('page', pageSchema);
    const own = pages.filter(({ device }) => device === room.device && !this.link().isJoining);
    const known = new Set([...this.taken.value, ...own.map(({ file }) => file?.digest)]);
    const seen = new Map(this.others.value.map((one) => [one, cursorSeen(room, room.device, one)]));
    return pages
      .filter(({ device, value }) => value.cursor > (seen.get(device) ?? Infinity))
      .filter(({ file }) => !known.has(file?.digest))
      .sort((a, b) => (a.name < b.name ? -1 : 1));
  });
  /**
   * The devices whose records this version of Parlour can read. While it joins, that includes this
   * one: what it wrote when it was linked before may since have been deleted here.
   */
  readonly others = computed(() =>
    this.room.devices.value
      .filter((device) => device !== this.room.device || this.link().isJoining)
      .filter((device) => (feedOf(this.room, device)?.format ?? Infinity) <= FORMAT),
  );
  /** The digests of the pages that have been taken in since this tab was opened. */
  readonly taken = signal<ReadonlySet<string>>(new Set());
  /** The latest changes have been taken in at least once. */
  readonly hasRecents = signal(false);
  private readonly room: Room;
  private readonly link: () => LinkRecord;
  private readonly applied = new WeakSet<RoomEntry<unknown>>();
  private readonly onTheTable = new Set<unknown>();
  isStopped = false;

  constructor(room: Room, link: () => LinkRecord) {
    this.room = room;
    this.link = link;
    this.fetching = new Fetching(room);
  }

  /** Takes in all that can be had now. It looks again after each step, so a move need not wait. */
  async take(): Promise<void> {
    this.problem.value = undefined;
    while (!this.isStopped && (await this.step()));
    const isNewer = this.room.devices
      .peek()
      .some((one) => (feedOf(this.room, one)?.format ?? 0) > FORMAT);
    if (isNewer) this.problem.value ??= 'newer';
  }

  /** How far this device has now taken in each other's feed, as its entry `seen` says it. */
  cursors(): Record<string, number> {
    const { room } = this;
    const entries = this.others.peek().map((device) => {
      const isWhole =
        !this.problem.peek() &&
        !this.pagesDue.peek().some((page) => page.device === device) &&
        this.recentsOf(device).length === 0;
      const cursor = isWhole ? feedOf(room, device)?.cursor : undefined;
      return [shortId(device), cursor ?? cursorSeen(room, room.device, device)] as const;
    });
    return Object.fromEntries(entries);
  }

  /** False if there was nothing to do, or nothing more can be done. */
  private async step(): Promise<boolean> {
    const others = this.others.peek();
    const players = others.flatMap((device) => this.fresh(device, 'player', recordsSchema));
    if (players.length > 0) {
      const records = players.flatMap(({ value }) => value);
      return this.takeEntries(players, recordsOfOne(this.link().player, records));
    }
    const pages = this.room.caughtUp.peek() ? this.fetching.due(this.pagesDue.peek()) : [];
    const first = pages.filter(({ name }) => isNeededFirst(name));
    if (first.length > 0) return this.takePages(first);
    const recents = others.flatMap((device) => this.whole(device, this.recentsOf(device)));
    if (recents.length > 0)
      return this.takeEntries(
        recents,
        recents.map(({ value }) => value),
      );
    if (others.length > 0) this.hasRecents.value = true;
    return pages.length > 0 && this.takePages(pages);
  }

  private fresh<T>(
    device: string,
    ...sought: [name: string, schema: Parameters<typeof entriesOf<T>>[3]]
  ): RoomEntry<T>[] {
    const isSeen =
      cursorSeen(this.room, this.room.device, device) >=
      (feedOf(this.room, device)?.cursor || Infinity);
    return isSeen
      ? []
      : entriesOf(this.room, device, ...sought).filter((one) => !this.applied.has(one));
  }

  private recentsOf(device: string): RoomEntry<StoredRecord>[] {
    return this.fresh(device, 'record', recordSchema);
  }

  /** Without a long game whose earlier moves may be in a page still to come, which would look damaged. */
  private whole(device: string, recents: RoomEntry<StoredRecord>[]): RoomEntry<StoredRecord>[] {
    const isHistory = ({ device: author, value }: PageEntry): boolean =>
      author === device && value.lane === GAMES;
    if (!this.pagesDue.peek().some(isHistory)) return recents;
    const all = entriesOf(this.room, device, 'record', recordSchema).map(({ value }) => value);
    const begun = all
      .filter(({ key }) => key[0] === 'moves' && key[4] === 0)
      .map(({ key }) => key[2]);
    const waiting = all
      .filter(
        ({ key, edits }) =>
          key[0] === GAMES && Number(edits?.at(-1)?.value.length) >= MOVES_PER_CHUNK,
      )
      .map(({ key }) => key[2])
      .filter((id) => !this.onTheTable.has(id) && !begun.includes(id));
    return recents.filter(
      ({ value: { key } }) => !GAME_STORES.includes(key[0]) || !waiting.includes(key[2]),
    );
  }

  private async takeEntries(
    entries: readonly RoomEntry<unknown>[],
    records: readonly StoredRecord[],
  ): Promise<boolean> {
    if (!(await this.store(records))) return false;
    for (const entry of entries) this.applied.add(entry);
    return true;
  }

  private async takePages(pages: readonly PageEntry[]): Promise<boolean> {
    for (const [{ file, value }, bytes] of await this.fetching.next(pages)) {
      const [records, since] = [unpack(bytes, recordsSchema), performance.now()];
      if (!records) this.fetching.missing.add(file?.digest ?? '');
      else if (this.isStopped || !(await this.store(records))) return false;
      else this.taken.value = new Set(this.taken.peek()).add(file?.digest ?? '');
      if (value.lane === TABLE) for (const { key } of records ?? []) this.onTheTable.add(key[2]);
      if (value.lane === GAMES) await pause((performance.now() - since) * REST_SHARE);
    }
    return true;
  }

  /** A linked device writes for its own player, and for nobody else who plays on this one. */
  private async store(records: readonly StoredRecord[]): Promise<boolean> {
    const { player, isJoining } = this.link();
    // From storage, since another tab may have taken in a join of which this one has not heard.
    const idOf = idsAfter(await joinRecords.stored());
    const isOwn = ({ key }: StoredRecord): boolean => idOf(key[1]) === idOf(player);
    const ofPlayers = new Set(recordsOfOne(player, records));
    const own = records.filter((one) =>
      PLAYER_STORES.includes(one.key[0]) ? ofPlayers.has(one) : isOwn(one),
    );
    if (own.some(({ key }) => !declarations.has(key[0]))) this.problem.value = 'newer';
    const keeps: RecordKey[] = isJoining ? [['players', player]] : [];
    const { isStored } = await apply(own, { keeps });
    if (!isStored) this.problem.value = 'noRoom';
    return isStored;
  }
}
