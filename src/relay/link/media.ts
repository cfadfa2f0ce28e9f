// Photos and voices follow the records that name them, the smallest first.
import { computed, signal } from '@preact/signals';
import { declarations, mediaOf } from '../../data/declarations.ts';
import { apply } from '../../data/feed.ts';
import { readBytes, unmovedMedia } from '../../data/media.ts';
import { readOrThrow } from '../../data/reads.ts';
import { Rows } from '../../data/rows.ts';
import { RELAY_LIMITS } from '../../engine/relay.ts';
import type { Room, RoomEntry } from '../room.ts';
import { presentSchema } from './entries.ts';
import { Fetching } from './fetching.ts';

/** The rest of the room is kept for the records, of which each device may have a copy there. */
const MEDIA_BYTES = RELAY_LIMITS.roomBytes * 0.85;
/** A file's digest is the first half of the SHA-256 that names it. */
const DIGEST_LENGTH = 32;

function nameIn({ name }: RoomEntry<unknown>): string {
  return name.slice('media/'.length);
}

export class MediaFollower {
  readonly fetching: Fetching;
  /** The names of the player's photos and voices: those on this device, and those that it lacks. */
  readonly held = signal<readonly string[]>([]);
  readonly lacking = signal<readonly string[]>([]);
  /** Those that it lacks and another device offers. */
  readonly coming = computed(() => {
    const lacking = new Set(this.lacking.value);
    const offered = this.entries().filter((entry) => lacking.has(nameIn(entry)));
    const once = [...new Map(offered.map((entry) => [entry.name, entry])).values()];
    return once.sort((a, b) => (a.file?.bytes ?? 0) - (b.file?.bytes ?? 0));
  });
  /** Those that have not reached the relay: for want of space in the room, or not yet. */
  readonly onlyHere = computed(() => {
    const entries = this.entries();
    const [named, sent] = [entries, entries.filter(({ delivered }) => delivered)].map(
      (some) => new Set(some.map(nameIn)),
    );
    const unsent = this.held.value.filter((name) => !sent?.has(name));
    return {
      pastLimit: unsent.filter((name) => !named?.has(name) && this.sizes.has(name)),
      unsent: unsent.filter((name) => named?.has(name) || !this.sizes.has(name)),
    };
  });
  /** Storage has refused some. */
  readonly isRefused = signal(false);
  private readonly room: Room;
  private readonly sizes = new Map<string, number>();
  isStopped = false;

  constructor(room: Room) {
    this.room = room;
    this.fetching = new Fetching(room);
  }

  /** Reads which the player's records name, and which of those are here. */
  async look(owner: string): Promise<void> {
    const stores = [...declarations.values()].flatMap(({ store, media }) => (media ? store : []));
    const [records, stored] = await readOrThrow((db) => {
      const rows = new Rows(db.transaction('rows').store);
      const owned = Promise.all(stores.map((store) => rows.under([store, owner])));
      return Promise.all([owned, db.getAllKeys('media')]);
    });
    const [named, here] = [
      new Set(records.flat().flatMap(mediaOf)),
      new Set([...stored, ...unmovedMedia.keys()]),
    ];
    this.held.value = [...named].filter((name) => here.has(name));
    this.lacking.value = [...named].filter((name) => !here.has(name));
  }

  /** Offers those that are here, as far as the room has space, and takes back those that have gone. */
  async give(): Promise<void> {
    const held = this.held.peek();
    for (const entry of this.entries()) this.sizes.set(nameIn(entry), entry.file?.bytes ?? 0);
    for (const name of held.filter((one) => !this.sizes.has(one))) {
      this.sizes.set(name, (await readBytes(name))?.length ?? 0);
    }
    if (this.isStopped) return;
    const sizeOf = (name: string): number => this.sizes.get(name) ?? 0;
    const known = [...new Set([...held, ...this.coming.peek().map(nameIn)])];
    // The smallest first, so that a new photo's card takes the place of an old photo's full copy.
    known.sort((a, b) => sizeOf(a) - sizeOf(b) || (a < b ? -1 : 1));
    let used = 0;
    const fitting = new Set(known.filter((name) => (used += sizeOf(name)) <= MEDIA_BYTES));
    const offered = new Set(held.filter((name) => fitting.has(name)));
    for (const entry of this.entries())
      if (!offered.has(nameIn(entry))) this.room.remove(entry.name);
    for (const media of offered) {
      const file = { digest: media.slice(0, DIGEST_LENGTH), bytes: sizeOf(media), media };
      this.room.put(`media/${media}`, true, { file });
    }
    this.held.value = [...held];
  }

  /** Fetches all that can be had now. */
  async take(): Promise<void> {
    this.isRefused.value = false;
    while (!this.isStopped && this.room.caughtUp.peek()) {
      const due = this.fetching.due(this.coming.peek());
      if (due.length === 0) return;
      const came = await this.fetching.next(due);
      if (came.length === 0) continue;
      const { isStored } = await apply(came.map(([, bytes]) => bytes));
      if (!isStored) return void (this.isRefused.value = true);
      const names = came.map(([entry]) => nameIn(entry));
      this.lacking.value = this.lacking.peek().filter((name) => !names.includes(name));
    }
  }

  private entries(): RoomEntry<true>[] {
    return this.room.read('media', presentSchema);
  }
}
