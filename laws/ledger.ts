// What people have made, earned and deleted, on any device. It knows nothing of the app's clocks:
// a change is the number of its step, and comes after another only if its device had seen that.
import type { Part, Thing } from './holdings.ts';

export type Law = 1 | 2 | 3 | 4 | 5;

/** The steps whose changes a device has, by their numbers. */
export type Seen = ReadonlySet<number>;

interface Event {
  readonly step: number;
  readonly seen: Seen;
}

export interface Deletion extends Part, Event {
  readonly isForGood: boolean;
  /** A person asked for it, and the app said that it was done. */
  readonly isPromised: boolean;
}

export interface Attempt {
  /** The player at each seat. */
  readonly seats: readonly string[];
  /** False if it goes on from an ending that was undone. */
  readonly earns: boolean;
  readonly isDaily: boolean;
}

export function append<T>(lists: Map<string, T[]>, name: string, value: T): void {
  if (!lists.get(name)?.push(value)) lists.set(name, [value]);
}

export class Ledger {
  readonly deletions: Deletion[] = [];
  /** Each change that a person made to a record. */
  readonly edits: (Part & { readonly step: number })[] = [];
  readonly shared: Part[] = [];
  readonly takenBack = new Set<string>();
  /** By a game's id. */
  readonly attempts = new Map<string, Attempt>();
  /** By token: those who made it, earned it or opened a copy of it. */
  readonly owners = new Map<string, string[]>();
  /** By token: each time that it was made or brought back. */
  readonly makings = new Map<string, (Event & Part)[]>();
  /** By token: those that it was typed over, at any remove. */
  readonly typedOver = new Map<string, Set<string>>();
  /** Bringing a record back is a new edit of it, which may beat one that it had not seen. */
  readonly broughtBack = new Set<string>();
  private readonly joined = new Map<string, string>();
  private readonly joinings: { readonly player: string; readonly step: number }[] = [];

  /** One id for all the players that any device has joined. */
  person(player: string): string {
    const next = this.joined.get(player);
    return next === undefined ? player : this.person(next);
  }

  isSame(one: string, other: string): boolean {
    return this.person(one) === this.person(other);
  }

  /** Two players' copies of a set become one, so a deletion of either may now reach both. */
  join(one: string, other: string, step: number): void {
    this.joinings.push({ player: one, step });
    if (!this.isSame(one, other)) this.joined.set(this.person(one), this.person(other));
    for (const [token, all] of this.makings) {
      const others = all.filter(({ owner }) => !this.isSame(owner, one));
      this.makings.set(token, others);
    }
  }

  wasJoined(player: string): boolean {
    return this.joined.has(player) || [...this.joined.values()].includes(player);
  }

  isOwner({ token, owner }: Thing): boolean {
    return this.owners.get(token)?.some((one) => this.isSame(one, owner)) ?? false;
  }

  /** The deletions of a thing, or of what it is part of. */
  deletionsOf({ owner, within }: Pick<Thing, 'owner' | 'within'>): Deletion[] {
    return this.deletions.filter(
      (one) => within.includes(one.name) && this.isSame(one.owner, owner),
    );
  }

  /** Whether a device knows that the thing was made, or brought back, in spite of this deletion. */
  outlasts({ token, owner, row }: Thing, deletion: Deletion, seen: Seen): boolean {
    // What was made in another player's copy, not knowing of the join, did not defy the deletion.
    const joins = this.joinings.filter(({ player }) => this.isSame(player, owner));
    const knewItsOwner = (one: Event): boolean =>
      owner === deletion.owner || joins.every(({ step }) => one.seen.has(step));
    return (this.makings.get(token) ?? []).some(
      (one) =>
        one.owner === owner &&
        one.name === row.name &&
        seen.has(one.step) &&
        one.seen.has(deletion.step) &&
        knewItsOwner(one),
    );
  }

  /** Whether whoever deleted it had seen every change that anyone has made to it. */
  isUncontested({ name, owner, step, seen }: Deletion): boolean {
    const edits = this.edits.filter((one) => one.name === name && one.owner === owner);
    return !this.wasJoined(owner) && edits.every((one) => one.step === step || seen.has(one.step));
  }
}
