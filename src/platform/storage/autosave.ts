import type { IDBPTransaction } from 'idb';
import { keysUnder, type Database, type Stores } from './database.ts';
import { keyOf, MOVES_PER_CHUNK, slotSchema, type GameHead, type Slot } from './games.ts';
import { checked, stamped } from './records.ts';
import { tallySchema, withResult, type GameResult } from './results.ts';
import { persist } from './writes.ts';

const STORES = ['slots', 'games', 'moves', 'results', 'tallies'] as const;

type Writing = IDBPTransaction<Stores, typeof STORES, 'readwrite'>;

/** A game in play, as the autosave sees it. */
export interface Saveable {
  readonly head: GameHead;
  readonly moves: readonly string[];
  readonly inProgress: boolean;
  readonly ended: boolean;
  /** Set if it ended during this visit. */
  readonly result: GameResult | undefined;
  /** It has a result, now or from an earlier visit, so it is kept when another takes its slot. */
  readonly kept: boolean;
  /** How many moves from the start are already stored as they stand. */
  storedMoves: number;
}

/** Keeps one slot's game stored. Each write is one transaction, so it is all or nothing. */
export class Autosave {
  private readonly slot: Slot;
  private readonly onOvertaken: (lostMove: boolean) => void;
  private readonly otherTabs: BroadcastChannel;
  private revision = 0;
  private current: Saveable | undefined;
  private replaced: Saveable[] = [];
  private changes = 0;
  private closed = false;

  /** `onOvertaken` is called when another tab has changed the slot. */
  constructor(slot: Slot, onOvertaken: (lostMove: boolean) => void) {
    this.slot = slot;
    this.onOvertaken = onOvertaken;
    this.otherTabs = new BroadcastChannel(`parlour/${keyOf(slot).join('/')}`);
    this.otherTabs.onmessage = () => onOvertaken(false);
  }

  get unsaved(): boolean {
    return this.changes > 0;
  }

  /** Starts from what was just read from the slot. */
  follow(game: Saveable | undefined, revision: number): void {
    this.current = game;
    this.revision = revision;
    this.replaced = [];
    this.changes = 0;
  }

  save(game: Saveable): void {
    if (this.current && this.current !== game) this.replaced.push(this.current);
    this.current = game;
    this.changes++;
    this.saveClock();
  }

  /** Time passing is no change that other tabs need to follow. */
  saveClock(): void {
    persist(`slots/${keyOf(this.slot).join('/')}`, (db) => this.write(db));
  }

  close(): void {
    this.otherTabs.onmessage = null;
    this.closed = true;
    if (!this.unsaved) this.otherTabs.close();
  }

  private async write(db: Database): Promise<void> {
    const writing = db.transaction(STORES, 'readwrite');
    // The failure is met below, through the request that caused it or the wait for the end.
    writing.done.catch(() => undefined);
    const held = checked(
      'slots',
      slotSchema,
      await writing.objectStore('slots').get(keyOf(this.slot)),
    );
    if (held && held.revision !== this.revision) return this.onOvertaken(this.unsaved);
    const { current, changes } = this;
    if (!current) return;
    const replaced = [...this.replaced];
    const revision = this.revision + Math.min(changes, 1);
    const games = [...replaced, current].map((game) => ({ game, from: game.storedMoves }));
    try {
      await Promise.all([this.putAll(writing, current, replaced, revision), writing.done]);
    } catch (error) {
      for (const { game, from } of games) game.storedMoves = Math.min(game.storedMoves, from);
      if (!writing.error) abandon(writing);
      throw error;
    }
    this.revision = revision;
    this.changes -= changes;
    this.replaced = this.replaced.slice(replaced.length);
    if (changes === 0) return;
    this.otherTabs.postMessage(revision);
    if (this.closed && !this.unsaved) this.otherTabs.close();
  }

  private async putAll(
    writing: Writing,
    current: Saveable,
    replaced: readonly Saveable[],
    revision: number,
  ): Promise<void> {
    const kept = [...replaced.filter((game) => game.kept), current];
    const results = kept.flatMap(({ result }) => result ?? []);
    const { head, inProgress, ended } = current;
    await Promise.all([
      ...replaced.filter((game) => !game.kept).flatMap((game) => deleteGame(writing, game)),
      ...kept.flatMap((game) => putGame(writing, game)),
      writing
        .objectStore('slots')
        .put(stamped({ ...this.slot, id: head.id, inProgress, ended, revision })),
    ]);
    for (const result of results) await countOnce(writing, result);
  }
}

function abandon(writing: Writing): void {
  try {
    writing.abort();
  } catch {
    // It had already ended.
  }
}

function putGame(writing: Writing, game: Saveable): Promise<unknown>[] {
  const { head, moves } = game;
  const store = writing.objectStore('moves');
  const first = Math.floor(game.storedMoves / MOVES_PER_CHUNK);
  const requests: Promise<unknown>[] = [
    writing.objectStore('games').put(stamped(head)),
    store.delete(IDBKeyRange.bound([head.id, first], [head.id, Infinity])),
  ];
  for (let chunk = first; chunk * MOVES_PER_CHUNK < moves.length; chunk++) {
    const start = chunk * MOVES_PER_CHUNK;
    requests.push(store.put(moves.slice(start, start + MOVES_PER_CHUNK), [head.id, chunk]));
  }
  game.storedMoves = moves.length;
  return requests;
}

function deleteGame(writing: Writing, { head }: Saveable): Promise<unknown>[] {
  return [
    writing.objectStore('games').delete(head.id),
    writing.objectStore('moves').delete(keysUnder(head.id)),
  ];
}

async function countOnce(writing: Writing, result: GameResult): Promise<void> {
  const results = writing.objectStore('results');
  if (await results.getKey(result.id)) return;
  const tallies = writing.objectStore('tallies');
  const stored = await tallies.get([result.player, result.game, result.variant]);
  await results.put(stamped(result));
  await tallies.put(stamped(withResult(checked('tallies', tallySchema, stored), result)));
}
