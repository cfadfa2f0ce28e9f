import { saving, type Database } from './database.ts';
import { countOnce, deleteGame, isCounted, putGame } from './game-writes.ts';
import { heldIn, keyOf, type GameHead, type Held, type Slot } from './games.ts';
import { askForLastingStorage } from './lasting.ts';
import { stamped } from './records.ts';
import type { GameResult } from './results.ts';
import { keepAsSpare } from './spares.ts';
import { atomically, type Writing } from './transaction.ts';
import { persist } from './writes.ts';

const STORES = ['slots', 'games', 'moves', 'results', 'tallies'] as const;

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
  /** Goes on under a new id, because another tab has taken the old one another way. */
  fork(alreadyCounted: boolean): void;
}

/**
 * What became of the slot. `moved`: another tab changed it. `overtaken`: and a move made here came
 * too late. `rescued`: this tab's unsaved play took it, and the game that it held is a spare.
 */
export type News = 'moved' | 'overtaken' | 'rescued';

/** What one transaction stored. */
interface Written {
  readonly revision: number;
  readonly changes: number;
  readonly replaced: number;
  readonly rescued: boolean;
}

/** Keeps one slot's game stored. Each write is one transaction, so it is all or nothing. */
export class Autosave {
  revision = 0;
  private readonly slot: Slot;
  private readonly tell: (news: News) => void;
  private otherTabs: BroadcastChannel | undefined;
  private current: Saveable | undefined;
  private replaced: Saveable[] = [];
  private changes = 0;

  constructor(slot: Slot, tell: (news: News) => void) {
    this.slot = slot;
    this.tell = tell;
    this.otherTabs = new BroadcastChannel(`parlour/${keyOf(slot).join('/')}`);
    this.otherTabs.onmessage = () => tell('moved');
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
    if (this.otherTabs) persist(`slots/${keyOf(this.slot).join('/')}`, (db) => this.write(db));
  }

  tellOtherTabs(): void {
    this.otherTabs?.postMessage(null);
  }

  /** Nothing more is saved after this. */
  close(): void {
    this.otherTabs?.close();
    this.otherTabs = undefined;
  }

  private async write(db: Database): Promise<void> {
    const before = new Map(this.games().map((game) => [game, game.storedMoves]));
    let written: Written | undefined;
    try {
      written = await atomically(db, STORES, (writing) => this.writeIfOurs(writing));
    } catch (error) {
      for (const game of this.games()) {
        game.storedMoves = Math.min(game.storedMoves, before.get(game) ?? 0);
      }
      throw error;
    }
    if (!written) return this.tell(this.unsaved ? 'overtaken' : 'moved');
    this.revision = written.revision;
    this.changes -= written.changes;
    this.replaced = this.replaced.slice(written.replaced);
    if (written.changes > 0) this.tellOtherTabs();
    if (written.rescued) this.tell('rescued');
    if (this.current?.result) askForLastingStorage();
  }

  /** Gives nothing if the slot is another tab's to write. */
  private async writeIfOurs(writing: Writing): Promise<Written | undefined> {
    const held = await heldIn(writing.objectStore('slots'), this.slot);
    if ((held?.revision ?? 0) === this.revision) return this.putAll(writing, this.revision, false);
    if (!held) {
      // The browser has cleared its storage, or the player is deleted: only a move stores it again.
      if (!this.unsaved)
        return { revision: this.revision, changes: 0, replaced: 0, rescued: false };
      this.distrustStoredMoves();
      return this.putAll(writing, this.revision, false);
    }
    if (!this.unsaved) return undefined;
    const rescued = saving.peek() !== 'working' && (await this.rescue(writing, held));
    return rescued ? this.putAll(writing, held.revision, true) : undefined;
  }

  /** Makes room for what was played here while saving had stopped. False if that was nothing. */
  private async rescue(writing: Writing, held: Held): Promise<boolean> {
    this.distrustStoredMoves();
    for (const game of this.games()) {
      const { id } = game.head;
      if (await writing.objectStore('games').getKey(id)) game.fork(await isCounted(writing, id));
    }
    if (!this.current?.inProgress && !this.games().some(({ result }) => result)) return false;
    await keepAsSpare(writing, held);
    return true;
  }

  private async putAll(writing: Writing, last: number, rescued: boolean): Promise<Written> {
    const { current, changes } = this;
    const replaced = [...this.replaced];
    const revision = last + Math.min(changes, 1);
    const written = { revision, changes, replaced: replaced.length, rescued };
    if (!current) return written;
    const kept = [...replaced.filter((game) => game.kept), current];
    const results = kept.flatMap(({ result }) => result ?? []);
    const { head, inProgress, ended } = current;
    const slot = { ...this.slot, id: head.id, inProgress, ended, revision };
    await Promise.all(
      kept.map((game) => {
        const from = game.storedMoves;
        game.storedMoves = game.moves.length;
        return putGame(writing, game, from);
      }),
    );
    await writing.objectStore('slots').put(stamped(slot));
    for (const game of replaced) if (!game.kept) await deleteGame(writing, game.head.id);
    for (const result of results) await countOnce(writing, result);
    return written;
  }

  private games(): Saveable[] {
    return this.current ? [...this.replaced, this.current] : [];
  }

  private distrustStoredMoves(): void {
    for (const game of this.games()) game.storedMoves = 0;
  }
}
