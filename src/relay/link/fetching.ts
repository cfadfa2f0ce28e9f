import type { Room, RoomEntry } from '../room.ts';

const AT_ONCE = 8;
/** While another device is sending, what has not come yet is asked for again after these. */
const PAUSE_MILLIS = [200, 400, 800, 1600, 3200, 6400];

export function pause(millis: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, millis));
}

/** Fetches files a few at a time, and passes over those that the relay lacks. */
export class Fetching {
  /** The digests of those that were passed over. */
  readonly missing = new Set<string>();
  private readonly room: Room;
  private pauses = 0;

  constructor(room: Room) {
    this.room = room;
  }

  /** Those of these entries that are still worth asking for, each file once. */
  due<T>(entries: readonly RoomEntry<T>[]): RoomEntry<T>[] {
    const byDigest = new Map(entries.map((entry) => [entry.file?.digest ?? '', entry]));
    return [...byDigest].flatMap(([digest, entry]) =>
      digest && !this.missing.has(digest) ? entry : [],
    );
  }

  /** Gives the files that came, of the first few of these. */
  async next<T>(entries: readonly RoomEntry<T>[]): Promise<[RoomEntry<T>, Uint8Array][]> {
    const asked = entries.slice(0, AT_ONCE);
    const files = await Promise.all(asked.map((entry) => this.download(entry)));
    const came = asked.flatMap((entry, index) => {
      const file = files[index];
      return file ? [[entry, file] as [RoomEntry<T>, Uint8Array]] : [];
    });
    if (came.length > 0) this.pauses = 0;
    else if (this.room.caughtUp.peek()) await this.waitOrPassOver(asked);
    return came;
  }

  /** The pauses go on from where they were, since a device that is lost says for ever that it is sending. */
  tryAgain(): void {
    this.missing.clear();
    if (!this.room.isSomeoneSending.peek()) this.pauses = 0;
  }

  private async waitOrPassOver(asked: readonly RoomEntry<unknown>[]): Promise<void> {
    const millis = this.room.isSomeoneSending.peek() ? PAUSE_MILLIS[this.pauses++] : undefined;
    if (millis !== undefined) return pause(millis);
    for (const { file } of asked) this.missing.add(file?.digest ?? '');
  }

  /** A file of which some has come is waited for a while, so that those pieces are not wasted. */
  private async download(entry: RoomEntry<unknown>): Promise<Uint8Array | undefined> {
    const stop = new AbortController();
    let patience = 0;
    const onProgress = (): void => void (patience = this.room.isSomeoneSending.peek() ? 3 : 0);
    const onMissing = (): void => void (patience-- <= 0 && stop.abort());
    const unwatch = this.room.status.subscribe((status) => status === 'online' || stop.abort());
    const file = await this.room.download(entry, { signal: stop.signal, onProgress, onMissing });
    unwatch();
    return file.ok ? file.value : undefined;
  }
}
