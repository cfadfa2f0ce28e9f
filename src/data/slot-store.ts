import { signal, type ReadonlySignal } from '@preact/signals';
import { afterPaint } from '../platform/after-paint.ts';
import { newId } from '../platform/chance.ts';
import { atomically, saving, type Database, type Entry, type Writing } from './database.ts';
import { isDeleted } from './declarations.ts';
import {
  deleteGame,
  exchangeGame,
  GAME_STORES,
  gameEntries,
  keepAsSpare,
  keyOf,
  putGame,
  readSlot,
  slotIn,
  type StoredGame,
} from './games.ts';
import type { Slot, SlotRecord } from './slots.ts';
import { askForLastingStorage } from './lasting.ts';
import {
  isFinished,
  isInProgress,
  logsOf,
  type LogChange,
  type LogStore,
  type LogUpdate,
} from './log-store.ts';
import { stamped } from './reads.ts';
import { countOnce, isCounted } from './results.ts';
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

/** What one transaction stored. */
interface Written {
  readonly revision: number;
  readonly changes: number;
  readonly replaced: number;
  /** This tab's unsaved play took the slot from another tab's game. */
  readonly rescued: boolean;
}

/** Keeps one slot's game stored. Each write is one transaction, so it is all or nothing. */
export class SlotStore implements LogStore {
  /** The id of another game in progress that waits beside this one. */
  readonly spare = signal<string | undefined>(undefined);
  readonly slot: Slot;
  private readonly conflicts: Conflicts;
  private readonly watched: ReadonlySignal<boolean>;
  private receive: (update: LogUpdate) => boolean = () => true;
  private otherTabs: BroadcastChannel | undefined;
  private stopWatching: (() => void) | undefined;
  private revision = 0;
  private changes = 0;
  private current: LogChange | undefined;
  private replaced: LogChange[] = [];
  /** By log: how many moves from the start are stored as they stand. */
  private readonly storedMoves = new Map<string, number>();
  /** By old id: logs that go on under a new one, because another tab took the old another way. */
  private readonly forks = new Map<string, { id: string; counted: boolean }>();
  /** Another tab has played on. Catching up reads the log, so it waits until anyone looks. */
  private behind = false;

  constructor(slot: Slot, conflicts: Conflicts, watched: ReadonlySignal<boolean>) {
    this.slot = slot;
    this.conflicts = conflicts;
    this.watched = watched;
  }

  get unsaved(): boolean {
    return this.changes > 0;
  }

  open(receive: (update: LogUpdate) => boolean): Promise<void> {
    this.receive = receive;
    this.otherTabs = new BroadcastChannel(`parlour/${keyOf(this.slot).join('/')}`);
    this.otherTabs.onmessage = () => this.follow();
    this.stopWatching = this.watched.subscribe((watched) => {
      // A hidden or closing page may never paint again.
      if (!watched && this.unsaved) void flush();
      if (watched && this.behind) this.follow();
    });
    return this.load();
  }

  write(given: LogChange): void {
    if (!this.otherTabs) return;
    const change = this.forked(given);
    const { id } = change.log;
    if (this.current && this.current.log.id !== id) this.replaced.push(this.current);
    this.current = change;
    this.storedMoves.set(id, Math.min(this.storedMoves.get(id) ?? 0, change.from));
    this.changes++;
    unsavedSlots.add(this);
    this.enqueue();
    // Opening a transaction would delay the move on its way to the screen.
    if (this.watched.peek() && change.results.length === 0) afterPaint(() => void flush());
    else void flush();
  }

  keepTime({ id, millis }: StoredGame): void {
    if (this.current?.log.id !== id) return;
    this.current = { ...this.current, log: { ...this.current.log, millis } };
    this.enqueue();
    void flush();
  }

  /** Makes this game a spare, and goes on with the spare that has this id, or with no game. */
  async exchange(id?: string): Promise<void> {
    await flush();
    if (this.unsaved || !(await exchangeGame(this.slot, id))) return;
    this.otherTabs?.postMessage(null);
    await this.load();
  }

  /** What would be stored, and the ids of the stored games that it would take the place of. */
  unsavedPlay(): { ids: string[]; entries: Entry[] } {
    const { current } = this;
    const kept = this.unwritten().filter((change) => change === current || isFinished(change));
    const entries = kept.flatMap((change) => [
      ...logsOf(change).flatMap((log) => gameEntries(log)),
      ...change.results.map((result): Entry => ['results', result.id, stamped(result)]),
    ]);
    if (current) entries.push(['slots', keyOf(this.slot), this.recordOf(current, this.revision)]);
    return { ids: this.unwritten().map(({ log }) => log.id), entries };
  }

  /** Nothing more is saved after this. */
  close(): void {
    this.stopWatching?.();
    this.otherTabs?.close();
    this.otherTabs = undefined;
  }

  /** Passes on whatever the slot holds. If it cannot be read, the game in play stays. */
  private async load(): Promise<void> {
    const known = this.revision;
    const held = await readSlot(this.slot);
    if (!held) return;
    this.spare.value = held.spare;
    if (held.revision === known) return;
    const { game: log, ended, revision } = held;
    const status = ended ? 'won' : 'playing';
    this.current = log && { log, from: log.length, status, results: [] };
    this.storedMoves.clear();
    if (log) this.storedMoves.set(log.id, log.length);
    this.revision = revision;
    this.replaced = [];
    this.changes = 0;
    unsavedSlots.delete(this);
    // A log that cannot be played is left as it is, and not deleted by the next game.
    if (!this.receive({ log, counted: true })) this.current = undefined;
  }

  private follow(): void {
    this.behind = !this.watched.peek();
    // With play unsaved, it is the next write that settles whose game the slot holds.
    if (!this.behind && !this.unsaved) void this.reload();
  }

  private async reload(): Promise<void> {
    const before = this.spare.peek();
    await this.load();
    const spare = this.spare.peek();
    if (spare && spare !== before) this.conflicts.keptBoth(() => void this.exchange(spare));
  }

  private enqueue(): void {
    if (this.otherTabs) enqueue(`slots/${keyOf(this.slot).join('/')}`, (db) => this.store(db));
  }

  private async store(db: Database): Promise<void> {
    const before = new Map(this.storedMoves);
    let written: Written | undefined;
    try {
      written = await atomically(db, ['records', ...GAME_STORES], (writing) =>
        this.writeIfOurs(writing),
      );
    } catch (error) {
      for (const [id, count] of this.storedMoves) {
        this.storedMoves.set(id, Math.min(count, before.get(id) ?? 0));
      }
      throw error;
    }
    if (written) return this.settle(written);
    if (!this.unsaved) return this.follow();
    this.conflicts.overtaken();
    void this.reload();
  }

  private settle({ revision, changes, replaced, rescued }: Written): void {
    this.revision = revision;
    this.changes -= changes;
    if (!this.unsaved) unsavedSlots.delete(this);
    this.replaced = this.replaced.slice(replaced);
    if (changes > 0) this.otherTabs?.postMessage(null);
    if (this.current?.results.length) askForLastingStorage();
    if (!rescued) return;
    this.receive({ log: this.current?.log, counted: true });
    void this.reload();
  }

  /** Gives `undefined` if the slot is another tab's to write. */
  private async writeIfOurs(writing: Writing): Promise<Written | undefined> {
    const held = await slotIn(writing, this.slot);
    if ((held?.revision ?? 0) === this.revision) return this.putAll(writing, this.revision, false);
    if (!held) {
      // The browser has cleared its storage: only a move stores the game again.
      if (!this.unsaved)
        return { revision: this.revision, changes: 0, replaced: 0, rescued: false };
      this.storedMoves.clear();
      return this.putAll(writing, this.revision, false);
    }
    if (!this.unsaved) return undefined;
    const rescued = saving.peek() !== 'working' && (await this.rescue(writing, held));
    return rescued ? this.putAll(writing, held.revision, true) : undefined;
  }

  /** Makes room for what was played here while saving had stopped. False if that was nothing. */
  private async rescue(writing: Writing, held: SlotRecord): Promise<boolean> {
    this.storedMoves.clear();
    for (const { log } of this.unwritten()) {
      if (!(await writing.objectStore('games').getKey(log.id))) continue;
      this.forks.set(log.id, { id: newId(), counted: await isCounted(writing, log.id) });
    }
    this.replaced = this.replaced.map((change) => this.forked(change));
    this.current &&= this.forked(this.current);
    const hasResult = this.unwritten().some(({ results }) => results.length > 0);
    if (!hasResult && !(this.current && isInProgress(this.current))) return false;
    await keepAsSpare(writing, held);
    return true;
  }

  /** One game has one result. To play on past it is help, as an undo after the end is. */
  private forked(change: LogChange): LogChange {
    const { log, results } = change;
    const fork = this.forks.get(log.id);
    if (!fork) return change;
    const renamed = results.map((one) => ({ ...one, id: one.id.replace(log.id, fork.id) }));
    return {
      ...change,
      log: { ...log, id: fork.id, helped: log.helped || fork.counted },
      results: fork.counted ? [] : renamed,
    };
  }

  private async putAll(writing: Writing, last: number, rescued: boolean): Promise<Written> {
    const { current, changes } = this;
    const replaced = [...this.replaced];
    const revision = last + Math.min(changes, 1);
    const written = { revision, changes, replaced: replaced.length, rescued };
    if (!current) return written;
    const kept = [...replaced.filter(isFinished), current];
    // Noted before any wait, since the player may undo during it.
    const logs = kept.map(({ log }) => ({ log, from: this.storedMoves.get(log.id) ?? 0 }));
    for (const { log } of logs) this.storedMoves.set(log.id, log.moves.length);
    // What is played as a player whom another tab has deleted is dropped.
    if (await isDeleted(writing, ['players', this.slot.player])) return written;
    await Promise.all(logs.map(({ log, from }) => putGame(writing, log, from)));
    await writing.objectStore('slots').put(this.recordOf(current, revision));
    for (const change of replaced) {
      if (!isFinished(change)) await deleteGame(writing, change.log.id);
    }
    for (const change of kept) await putResults(writing, change);
    return written;
  }

  private recordOf(change: LogChange, revision: number): object {
    const marks = { inProgress: isInProgress(change), ended: change.status !== 'playing' };
    return stamped({ ...this.slot, ...marks, id: change.log.id, revision });
  }

  private unwritten(): LogChange[] {
    return this.current ? [...this.replaced, this.current] : [];
  }
}

async function putResults(writing: Writing, change: LogChange): Promise<void> {
  const logs = logsOf(change);
  for (const result of change.results) {
    if (await isDeleted(writing, ['players', result.player])) continue;
    const copy = logs.slice(1).find(({ id }) => id === result.id);
    if (copy) await putGame(writing, copy, 0);
    await countOnce(writing, result);
  }
}
