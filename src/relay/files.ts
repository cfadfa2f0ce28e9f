import { concatBytes } from '@noble/hashes/utils.js';
import type { ReadonlySignal } from '@preact/signals';
import type { Connection } from './connection.ts';
import {
  bytesIn,
  MOST_PIECES_AT_ONCE,
  openPiece,
  piecesOf,
  pieceTopic,
  sealWants,
  Window,
} from './pieces.ts';
import type { Piece, Source } from './pieces.ts';
import { digestOf } from './seal.ts';
import type { Topics } from './topics.ts';

const WAIT_MILLIS = [1000, 2000, 4000, 8000, 16_000];
const LONGEST_WAIT_MILLIS = 30_000;
/** After this many looks with nothing new, a device that says it is sending is no longer counted on. */
const PATIENT_LOOKS = 3;
/** The built-in relay allows 100 subscriptions. Any further pieces are only asked for again later. */
const MOST_AWAITED = 48;

export interface DownloadOptions {
  /** Called with the share that has arrived, from 0 to 1. */
  readonly onProgress?: (share: number) => void;
  /** Called when the relay is found to lack a piece, which is then waited for. */
  readonly onMissing?: () => void;
  readonly signal?: AbortSignal;
}

interface Asked extends Piece {
  readonly topic: string;
  /** `isAnswered` is false if the relay could not be reached, which says nothing of what it has. */
  end(bytes: Uint8Array | undefined, isAnswered?: boolean): void;
}

/** Fetches files. What the relay lacks, it asks the other devices to send again. */
export class Downloads {
  private readonly topics: Topics;
  private readonly connection: Connection;
  private readonly wantTopic: string;
  private readonly isSomeoneSending: ReadonlySignal<boolean>;
  private readonly window = new Window();
  private queue: Asked[] = [];
  private readonly listening = new Set<Asked>();
  private readonly wakers = new Set<() => void>();
  private readonly wants = new Map<string, [number, number]>();
  /** By digest: the looks since a piece last came. They add up over downloads that are given up. */
  private readonly vainLooks = new Map<string, number>();
  private isFetching = false;
  private isTelling = false;
  private isClosed = false;

  constructor(
    topics: Topics,
    connection: Connection,
    device: string,
    isSomeoneSending: ReadonlySignal<boolean>,
  ) {
    this.topics = topics;
    this.connection = connection;
    this.wantTopic = topics.state(device, 'want');
    this.isSomeoneSending = isSomeoneSending;
  }

  /** It waits through any loss of the connection. `undefined` if it is cancelled or damaged. */
  async download(file: Source, options: DownloadOptions): Promise<Uint8Array | undefined> {
    const all = piecesOf(file);
    const pieces = all.map((): Uint8Array | undefined => undefined);
    const keep = ({ index }: Piece, bytes: Uint8Array | undefined): void => {
      pieces[index] ??= bytes;
      if (!bytes) return;
      this.vainLooks.delete(file.digest);
      options.onProgress?.(pieces.filter(Boolean).length / pieces.length);
    };
    const looks = (): number => this.vainLooks.get(file.digest) ?? 0;
    const isLacking = ({ index }: Piece): boolean => !pieces[index];
    for (let reach = 1; all.some(isLacking);) {
      if (options.signal?.aborted || this.isClosed) return undefined;
      // While it may still be on its way up, asking far ahead would only fill the line with questions.
      const isComing = looks() < PATIENT_LOOKS && this.isSomeoneSending.peek();
      const group = all.filter(isLacking).slice(0, isComing ? reach : MOST_PIECES_AT_ONCE);
      const isAnswered = await this.ask(group, keep);
      const missing = group.filter(isLacking);
      const [first, last] = [missing[0], missing.at(-1)];
      reach = first ? 1 : Math.min(2 * reach, MOST_PIECES_AT_ONCE);
      if (!first || !last) continue;
      if (!isAnswered && this.connection.status.peek() === 'online') continue;
      const millis = WAIT_MILLIS[looks()] ?? LONGEST_WAIT_MILLIS;
      if (isAnswered) {
        this.vainLooks.set(file.digest, looks() + 1);
        // If the last that was asked for is missing, so probably are all after it.
        const end = last === group.at(-1) ? all.length - 1 : last.index;
        if (!isComing) this.want(file, [first.index, end]);
        else if (!this.isSomeoneSending.peek()) continue;
        options.onMissing?.();
      }
      keep(first, await this.awaitPiece(first, millis, options.signal));
    }
    this.stopWanting(file);
    const bytes = concatBytes(...(pieces as Uint8Array[]));
    return digestOf(bytes) === file.digest ? bytes : undefined;
  }

  /** A download that is given up leaves its want, so that the file is there on another day. */
  stopWanting({ digest }: Source): void {
    this.vainLooks.delete(digest);
    if (this.wants.delete(digest)) this.tellWants();
  }

  receive(topic: string, bytes: Uint8Array): void {
    for (const asked of this.listening) {
      if (asked.topic !== topic) continue;
      const piece = openPiece(this.topics, asked, bytes);
      if (piece) asked.end(piece);
    }
  }

  /** Has every download that is waiting look again. */
  wake(): void {
    for (const wake of [...this.wakers]) wake();
  }

  close(): void {
    this.isClosed = true;
    this.wake();
  }

  /** True if the relay has answered, so that it lacks any piece that has not been kept. */
  private async ask(
    pieces: readonly Piece[],
    keep: (piece: Piece, bytes: Uint8Array | undefined) => void,
  ): Promise<boolean> {
    const askFor = (piece: Piece): Promise<boolean> =>
      new Promise((settle) => {
        const end: Asked['end'] = (bytes, isAnswered = true) => {
          keep(piece, bytes);
          settle(isAnswered);
        };
        this.queue.push({ ...piece, topic: pieceTopic(this.topics, piece.file, piece.index), end });
      });
    if (!this.isFetching) queueMicrotask(() => void this.fetchQueue());
    this.isFetching = true;
    return !(await Promise.all(pieces.map(askFor))).includes(false);
  }

  /** The smallest files go first, so that a move's page does not wait for someone's photos. */
  private async fetchQueue(): Promise<void> {
    while (this.queue.length > 0) {
      this.queue.sort((a, b) => a.file.bytes - b.file.bytes);
      const asked = this.queue.splice(0, this.window.take(this.queue).length);
      const topics = [...new Set(asked.map(({ topic }) => topic))];
      const bytes = bytesIn(asked);
      const [since, found] = [performance.now(), new Map<Asked, Uint8Array | undefined>()];
      const heard = asked.map((one) => ({
        ...one,
        end: (piece?: Uint8Array) => found.set(one, piece),
      }));
      for (const one of heard) this.listening.add(one);
      const isAnswered =
        (await this.connection.subscribe(topics, bytes)) &&
        (found.size === asked.length || (await this.connection.echo(bytes)));
      if (isAnswered) void this.connection.unsubscribe(topics);
      for (const one of heard) this.listening.delete(one);
      if (found.size === asked.length) this.window.carried(asked, since);
      for (const one of asked) one.end(found.get(one), isAnswered);
    }
    this.isFetching = false;
  }

  private awaitPiece(
    { file, index }: Piece,
    millis: number,
    signal: AbortSignal | undefined,
  ): Promise<Uint8Array | undefined> {
    if (signal?.aborted || this.isClosed) return Promise.resolve(undefined);
    const [topic, bytes] = [pieceTopic(this.topics, file, index), bytesIn([{ file, index }])];
    const isSubscribed = this.wakers.size < MOST_AWAITED;
    return new Promise((resolve) => {
      const end = (piece?: Uint8Array): void => {
        if (!this.listening.delete(asked)) return;
        clearTimeout(timer);
        this.wakers.delete(wake);
        signal?.removeEventListener('abort', wake);
        if (isSubscribed) void this.connection.unsubscribe([topic]);
        resolve(piece);
      };
      const wake = (): void => end();
      // The echo lets a piece that is on its way arrive, or it would be fetched twice.
      const giveUp = (): void => void this.connection.echo(bytes).then(wake);
      // With no connection there is nothing to look at, and the next one wakes it.
      const isOnline = this.connection.status.peek() === 'online';
      const timer = isOnline ? setTimeout(giveUp, millis) : undefined;
      const asked = { file, index, topic, end };
      this.listening.add(asked);
      this.wakers.add(wake);
      signal?.addEventListener('abort', wake);
      if (isSubscribed) void this.connection.subscribe([topic], bytes);
    });
  }

  /** The want is retained, so that a device which holds the file can answer it on another day. */
  private want(file: Source, pieces: [number, number]): void {
    if (file.olderTopic) return;
    this.wants.set(file.digest, pieces);
    this.tellWants();
  }

  private tellWants(): void {
    if (this.isTelling) return;
    this.isTelling = true;
    setTimeout(() => {
      this.isTelling = false;
      const sealed = sealWants(this.topics, this.wantTopic, Object.fromEntries(this.wants));
      void this.connection.publish(this.wantTopic, sealed);
    });
  }
}
