import { signal, type ReadonlySignal } from '@preact/signals';
import { afterPaint } from '../platform/after-paint.ts';
import { newId } from '../platform/chance.ts';
import { deviceId, now } from './clock.ts';
import { saving, type Database } from './database.ts';
import { throughDoor, type Door, type Write } from './door.ts';
import { deleteBranch, gameHeads, type Place, type StoredGame } from './games.ts';
import { askForLastingStorage } from './lasting.ts';
import { collect } from './live-records.ts';
import { isFinished, isInProgress, putChange } from './log-store.ts';
import type { LogChange, LogStore, LogUpdate } from './log-store.ts';
import { keepPlayer, player } from './players.ts';
import { followOtherTabs, raiseRevisions, slotsMoved, tellOtherTabs } from './revisions.ts';
import { exchangeGame, holdInSlot, readSlot, slotIn } from './slot-games.ts';
import type { Slot } from './slots.ts';
import { enqueue, flush } from './writes.ts';

/** The stores that hold play which is not yet saved, for a backup to take it from. */
export const unsavedSlots = new Set<SlotStore>();

/** How the store tells its player that two tabs have met. */
export interface Conflicts {
  /** A move here came too late: another tab had already played on. */
  overtaken(): void;
  /** Two games claimed the slot, and the one that is not in play has become a spare. */
  keptBoth(switchGames: () => void): void;
}

/** A game that is in the slot, or that has left it since the last write. */
interface Held {
  readonly change: LogChange;
  readonly isSaved: boolean;
  /** This device's branch of it and the moves stored there, once it has one. */
  readonly own?: { readonly branch: string; readonly moves: readonly string[] } | undefined;
  /** The branches that it goes on from, which its own replaces. */
  readonly outrun: readonly string[];
}

/** Keeps one slot's game stored. Each write is one transaction, so it is all or nothing. */
export class SlotStore implements LogStore {
  /** Another game in progress that waits beside this one. */
  readonly spare = signal<string | undefined>(undefined);
  readonly isElsewhere = signal(false);
  readonly slot: Slot;

  private readonly conflicts: Conflicts;
  private readonly watched: ReadonlySignal<boolean>;
  private receive: (update: LogUpdate) => boolean = () => true;
  private stops: (() => void)[] = [];
  private revision = 0;
  /** The last is in play. */
  private games: readonly Held[] = [];
  /** Another tab has played on. Catching up reads the log, so it waits until anyone looks. */
  private behind = false;
  private exchanging = false;

  constructor(slot: Slot, conflicts: Conflicts, watched: ReadonlySignal<boolean>) {
    this.slot = slot;
    this.conflicts = conflicts;
    this.watched = watched;
  }

  get unsaved(): boolean {
    return this.games.some(({ isSaved }) => !isSaved);
  }

  open(receive: (update: LogUpdate) => boolean): Promise<void> {
    this.receive = receive;
    followOtherTabs();
    const moved = slotsMoved.peek();
    this.stops = [
      slotsMoved.subscribe((count) => count > moved && !this.exchanging && this.follow()),
      this.watched.subscribe((watched) => {
        // A hidden or closing page may never paint again.
        if (!watched && this.unsaved) void flush();
        if (watched && this.behind) this.follow();
      }),
    ];
    return this.load();
  }

  write(change: LogChange): void {
    if (this.stops.length === 0) return;
    if (change.log.length > 0) this.isElsewhere.value = false;
    const last = this.games.at(-1);
    this.games =
      last?.change.log.id === change.log.id
        ? this.games.with(-1, { ...last, change, isSaved: false })
        : [...this.games, { change, isSaved: false, outrun: [] }];
    unsavedSlots.add(this);
    this.enqueue();
    // Opening a transaction would delay the move on its way to the screen.
    if (this.watched.peek() && change.results.length === 0) afterPaint(() => void flush());
    else void flush();
  }

  keepTime({ id, millis }: StoredGame): void {
    const last = this.games.at(-1);
    if (last?.change.log.id !== id || isFinished(last.change)) return;
    const change = { ...last.change, log: { ...last.change.log, millis } };
    this.games = this.games.with(-1, { ...last, change });
    this.enqueue();
    void flush();
  }

  /** Makes this game a spare, and goes on with this spare, or with no game. */
  async exchange(spare?: string): Promise<void> {
    await flush();
    if (this.unsaved || this.exchanging) return;
    this.exchanging = true;
    await exchangeGame(this.slot, spare);
    await this.load();
    this.exchanging = false;
  }

  /** What would be stored. */
  unsavedWrites(): Write[] {
    return collect(() => {
      for (const held of this.games) {
        this.put({ ...held, own: { branch: held.own?.branch ?? deviceId(), moves: [] } });
      }
    });
  }

  /** Nothing more is saved after this. */
  close(): void {
    for (const stop of this.stops.splice(0)) stop();
  }

  /** Passes on whatever the slot holds. If it cannot be read, the game in play stays. */
  private async load(): Promise<void> {
    const known = this.revision;
    const contents = await readSlot(this.slot, known);
    if (!contents) return;
    const { head, log, outrun = [], revision, spare } = contents;
    this.spare.value = spare;
    if (revision === known || revision === this.revision) return;
    this.revision = revision;
    this.games = [];
    unsavedSlots.delete(this);
    if (head && log) {
      const status = head.endedAt === undefined ? 'playing' : 'won';
      const own = isOwn(head.branch) ? { branch: head.branch, moves: log.moves } : undefined;
      const change: LogChange = { log, from: log.length, status, results: [] };
      this.games = [{ change, isSaved: true, own, outrun: [...outrun, head.branch] }];
    }
    // A log that cannot be played is left as it is, and not deleted by the next game.
    if (!this.receive({ log, counted: true })) this.games = [];
  }

  private follow(): void {
    this.behind = !this.watched.peek();
    // With play unsaved, it is the next write that settles whose game the slot holds.
    if (!this.behind && !this.unsaved) void this.reload();
  }

  private async reload(): Promise<void> {
    const [before, shown] = [this.spare.peek(), this.games.at(-1)?.change.log];
    await this.load();
    const log = this.games.at(-1)?.change.log;
    if (log?.id !== shown?.id || log?.length !== shown?.length) this.isElsewhere.value = true;
    const spare = this.spare.peek();
    if (spare && spare !== before) this.conflicts.keptBoth(() => void this.exchange(spare));
  }

  private enqueue(): void {
    const { player, game, slot } = this.slot;
    if (this.stops.length > 0) enqueue(`slots/${player}/${game}/${slot}`, (db) => this.store(db));
  }

  private async store(db: Database): Promise<void> {
    let afterwards = (): void => undefined;
    const written = await throughDoor(db, async (door) => (afterwards = await this.writeIn(door)));
    raiseRevisions(tellOtherTabs(written).stores);
    afterwards();
  }

  /** Writes unless the slot has become another tab's. Gives what to do once that has held. */
  private async writeIn(door: Door): Promise<() => void> {
    const stored = await slotIn(door, this.slot);
    if ((stored?.revision ?? 0) === this.revision) return this.putAll(door, this.games);
    // If the browser has cleared its storage, only a move stores the game again.
    if (!this.unsaved) return () => stored && this.follow();
    if (stored && (saving.peek() === 'working' || !hasProgress(this.games))) {
      return () => {
        this.conflicts.overtaken();
        void this.reload();
      };
    }
    if (!stored) await door.write(collect(() => keepPlayer(player.peek())));
    // What was played here while saving had stopped becomes a branch of its own.
    const apart = this.games.map((held) => ({ ...held, own: undefined, outrun: [] }));
    const settle = await this.putAll(door, apart);
    return () => {
      settle();
      this.receive({ log: this.games.at(-1)?.change.log, counted: true });
      void this.reload();
    };
  }

  private async putAll(door: Door, games: readonly Held[]): Promise<() => void> {
    const placed = await Promise.all(games.map((held) => withBranch(door, held)));
    const last = placed.at(-1);
    if (!last) return () => undefined;
    const revision = last.isSaved ? this.revision : now();
    const writes = collect(() => {
      for (const held of placed) this.put(held, held === last);
      if (!last.isSaved)
        holdInSlot(this.slot, { ...last.change.log, ...this.placeOf(last) }, revision);
    });
    await door.write(writes);
    return () => last.isSaved || this.settle(last, placed.length, revision);
  }

  /** Notes that the first `count` games are stored, of which `written` was in play. */
  private settle({ change, own }: Held, count: number, revision: number): void {
    const [held, ...later] = this.games.slice(count - 1);
    if (held?.change.log.id !== change.log.id) return;
    const { moves } = change.log;
    const isSaved = held.change.log.moves === moves;
    this.games = [
      { change: held.change, isSaved, own: own && { ...own, moves }, outrun: [] },
      ...later,
    ];
    this.revision = revision;
    if (!this.unsaved) unsavedSlots.delete(this);
    if (change.results.length > 0) askForLastingStorage();
  }

  private placeOf({ change: { status, results }, own }: Held): Place {
    const branch = own?.branch ?? '';
    if (status === 'playing' && results.length > 0) return { branch };
    const endedAt = status === 'playing' ? undefined : (results[0]?.endedAt ?? Date.now());
    return { branch, endedAt, slot: this.slot.slot, once: this.slot.once };
  }

  /** Stores a game in place of the branches that it outran. One replaced unfinished is deleted. */
  private put(held: Held, isInPlay = held.change === this.games.at(-1)?.change): void {
    const { change, isSaved, own, outrun } = held;
    const isDropped = !isInPlay && !isFinished(change);
    // A saved game in play is written again for its time.
    if (own && !isDropped && (!isSaved || !isFinished(change))) {
      putChange(change, this.placeOf(held), sharedLength(own.moves, change.log.moves));
    }
    if (isSaved && !isDropped) return;
    const gone = new Set([...outrun, ...(own ? [own.branch] : [])]);
    if (own && !isDropped) gone.delete(own.branch);
    for (const branch of gone) deleteBranch(change.log, branch, isOwn(branch));
  }
}

function isOwn(branch: string): boolean {
  return branch.startsWith(deviceId());
}

function hasProgress(games: readonly Held[]): boolean {
  const last = games.at(-1)?.change;
  return games.some(({ change }) => change.results.length > 0) || (!!last && isInProgress(last));
}

/** Once played on here, a game goes under this device's id, unless that holds another branch. */
async function withBranch(door: Door, held: Held): Promise<Held> {
  if (held.own || held.isSaved) return held;
  const { player, id } = held.change.log;
  const isTaken = await gameHeads.in(door).get(player, id, deviceId());
  const suffix = isTaken && !held.outrun.includes(deviceId()) ? `.${newId()}` : '';
  return { ...held, own: { branch: deviceId() + suffix, moves: [] } };
}

/** How many moves two logs have in common from the start. */
function sharedLength(one: readonly string[], other: readonly string[]): number {
  const first = one.findIndex((move, index) => move !== other[index]);
  return first < 0 ? one.length : first;
}
