// Files travel in sealed pieces, and only to whoever asks. A head's signature covers a file through
// its digest, so any device that holds the bytes may send them.
import { concatBytes } from '@noble/hashes/utils.js';
import type { ReadonlySignal } from '@preact/signals';
import * as v from 'valibot';
import type { Connection } from './connection.ts';
import { pack, unpack, type FileRef } from './heads.ts';
import { decrypt, digestOf, encrypt } from './seal.ts';
import type { Topics } from './topics.ts';

/** A little over two seconds of the slowest line, which is the longest that a move waits behind one. */
export const PIECE_BYTES = 32 * 1024;
const OLDER_PIECE_BYTES = 192 * 1024;
const MOST_PIECES_AT_ONCE = 16;
const WINDOW_MILLIS = 2000;
const WAIT_MILLIS = [1000, 2000, 4000, 8000, 16_000, 30_000];
/** After this many waits with nothing new, a device that says it is sending is no longer counted on. */
const PATIENT_WAITS = 3;

/** By digest: the first and the last piece that a device found missing. */
const wantsSchema = v.record(v.string(), v.tuple([v.number(), v.number()]));
export type Wants = v.InferOutput<typeof wantsSchema>;

/** Format 2 kept a file's pieces under its entry's topic. */
export type Source = FileRef & { readonly olderTopic?: string };

export interface DownloadOptions {
  /** Called with the share that has arrived, from 0 to 1. */
  readonly onProgress?: (share: number) => void;
  /** Called when the relay is found to lack a piece, which is then waited for. */
  readonly onMissing?: () => void;
  readonly signal?: AbortSignal;
}

interface Asked {
  readonly file: Source;
  readonly index: number;
  readonly topic: string;
  end(piece?: Uint8Array): void;
}

function pieceBytes({ olderTopic }: Partial<Source>): number {
  return olderTopic ? OLDER_PIECE_BYTES : PIECE_BYTES;
}

export function pieceCount(file: Pick<Source, 'bytes' | 'olderTopic'>): number {
  return Math.max(1, Math.ceil(file.bytes / pieceBytes(file)));
}

export function pieceTopic(topics: Topics, file: Source, index: number): string {
  const older = file.olderTopic?.replace('/entry/', '/file/');
  return older ? `${older}/${index}` : topics.file(file.digest) + index;
}

/** A piece is bound to its file and its place in it. */
export function sealPiece(
  topics: Topics,
  file: FileRef,
  bytes: Uint8Array,
  index: number,
): Uint8Array {
  const piece = bytes.subarray(index * PIECE_BYTES, (index + 1) * PIECE_BYTES);
  return encrypt(topics.key, `${file.digest}/${index}`, piece);
}

export function sealWants({ key }: Topics, topic: string, wants: Wants): Uint8Array {
  if (Object.keys(wants).length === 0) return new Uint8Array();
  return encrypt(key, topic, pack(JSON.stringify(wants)));
}

export function openWants({ key }: Topics, topic: string, sealed: Uint8Array): Wants {
  const bytes = decrypt(key, topic, sealed);
  return (typeof bytes === 'string' ? undefined : unpack(bytes, wantsSchema)) ?? {};
}

/** How many bytes of pieces to have under way at once: what the line carries in a moment. */
export class Window {
  private bytes = PIECE_BYTES;

  /** The first few of these, and at least one. */
  take<T>(pieces: readonly T[], sizeOf: (piece: T) => number): T[] {
    let total = 0;
    const fits = (piece: T, index: number): boolean =>
      (total += sizeOf(piece)) <= this.bytes || index === 0;
    return pieces.slice(0, MOST_PIECES_AT_ONCE).filter(fits);
  }

  carried(bytes: number, since: number): void {
    const inAMoment = (bytes * WINDOW_MILLIS) / Math.max(1, performance.now() - since);
    // A few small pieces tell little of the line, so they never narrow it unless they were slow.
    if (inAMoment < bytes) this.bytes = Math.max(PIECE_BYTES, inAMoment);
    else this.bytes = Math.max(this.bytes, Math.min(inAMoment, 4 * bytes));
  }
}

function sizeOf({ file, index }: Asked): number {
  return Math.min(pieceBytes(file), file.bytes - index * pieceBytes(file));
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
    const pieces = Array.from(
      { length: pieceCount(file) },
      (): Uint8Array | undefined => undefined,
    );
    const keep = (index: number, piece: Uint8Array | undefined): void => {
      pieces[index] ??= piece;
      if (piece) options.onProgress?.(pieces.filter(Boolean).length / pieces.length);
    };
    const lacking = (): number[] => pieces.flatMap((piece, index) => (piece ? [] : index));
    for (let waits = 0; lacking().length > 0;) {
      if (options.signal?.aborted || this.isClosed) return undefined;
      const group = lacking().slice(0, MOST_PIECES_AT_ONCE);
      await Promise.all(group.map(async (index) => keep(index, await this.ask(file, index))));
      const missing = group.filter((index) => !pieces[index]);
      const [first] = missing;
      if (missing.length < group.length) waits = 0;
      if (first === undefined) continue;
      const last = missing.at(-1) === group.at(-1) ? pieces.length - 1 : (missing.at(-1) ?? first);
      if (this.connection.status.peek() === 'online') {
        if (waits >= PATIENT_WAITS || !this.isSomeoneSending.peek()) this.want(file, [first, last]);
        options.onMissing?.();
      }
      keep(first, await this.awaitPiece(file, first, waits++, options.signal));
      if (pieces[first]) waits = 0;
    }
    if (this.wants.delete(file.digest)) this.tellWants();
    const bytes = concatBytes(...(pieces as Uint8Array[]));
    return digestOf(bytes) === file.digest ? bytes : undefined;
  }

  receive(topic: string, bytes: Uint8Array): void {
    for (const asked of this.listening) {
      if (asked.topic !== topic) continue;
      const piece = decrypt(this.topics.key, `${asked.file.digest}/${asked.index}`, bytes);
      if (typeof piece !== 'string') asked.end(piece);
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

  /** `undefined` if the relay lacks it, or cannot be reached. */
  private ask(file: Source, index: number): Promise<Uint8Array | undefined> {
    return new Promise((end) => {
      this.queue.push({ file, index, topic: pieceTopic(this.topics, file, index), end });
      if (!this.isFetching) queueMicrotask(() => void this.fetchQueue());
      this.isFetching = true;
    });
  }

  /** The smallest files go first, so that a move's page does not wait for someone's photos. */
  private async fetchQueue(): Promise<void> {
    while (this.queue.length > 0) {
      this.queue.sort((a, b) => a.file.bytes - b.file.bytes);
      const asked = this.queue.splice(0, this.window.take(this.queue, sizeOf).length);
      const topics = [...new Set(asked.map(({ topic }) => topic))];
      const bytes = asked.reduce((sum, one) => sum + sizeOf(one), 0);
      const [since, found] = [performance.now(), new Map<Asked, Uint8Array | undefined>()];
      const heard = asked.map((one) => ({
        ...one,
        end: (piece?: Uint8Array) => found.set(one, piece),
      }));
      for (const one of heard) this.listening.add(one);
      if (await this.connection.subscribe(topics, bytes)) {
        if (found.size < asked.length) await this.connection.echo(bytes);
        void this.connection.unsubscribe(topics);
      }
      for (const one of heard) this.listening.delete(one);
      if (found.size === asked.length) this.window.carried(bytes, since);
      for (const one of asked) one.end(found.get(one));
    }
    this.isFetching = false;
  }

  private awaitPiece(
    file: Source,
    index: number,
    waits: number,
    signal: AbortSignal | undefined,
  ): Promise<Uint8Array | undefined> {
    if (signal?.aborted || this.isClosed) return Promise.resolve(undefined);
    const topic = pieceTopic(this.topics, file, index);
    return new Promise((resolve) => {
      const end = (piece?: Uint8Array): void => {
        if (!this.listening.delete(asked)) return;
        clearTimeout(timer);
        this.wakers.delete(wake);
        signal?.removeEventListener('abort', wake);
        void this.connection.unsubscribe([topic]);
        resolve(piece);
      };
      const wake = (): void => end();
      // The echo lets a piece that is on its way arrive, or it would be fetched twice.
      const giveUp = (): void => void this.connection.echo(pieceBytes(file)).then(wake);
      const timer = setTimeout(giveUp, WAIT_MILLIS[waits] ?? WAIT_MILLIS.at(-1));
      const asked = { file, index, topic, end };
      this.listening.add(asked);
      this.wakers.add(wake);
      signal?.addEventListener('abort', wake);
      void this.connection.subscribe([topic], pieceBytes(file));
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
