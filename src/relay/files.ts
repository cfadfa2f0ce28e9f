import { concatBytes } from '@noble/hashes/utils.js';
import type { Connection } from './connection.ts';
import type { HeldEntry } from './device.ts';
import { decrypt, digestOf, encrypt } from './seal.ts';
import type { Topics } from './topics.ts';

const PIECE_BYTES = 192 * 1024;

export interface DownloadOptions {
  /** Called with the share that has arrived, from 0 to 1. */
  readonly onProgress?: (share: number) => void;
  readonly signal?: AbortSignal;
}

interface WantedPiece {
  readonly topic: string;
  readonly context: string;
  end(piece?: Uint8Array): void;
}

/** Binds a piece to its file and its place in it. */
function contextOf({ file }: HeldEntry, index: number): string {
  return `${file?.digest}/${index}`;
}

export function pieceCount({ file }: Pick<HeldEntry, 'file'>): number {
  return file ? Math.max(1, Math.ceil(file.bytes / PIECE_BYTES)) : 0;
}

/** Carries entries' files in pieces. The entry's signature covers its file, through the digest. */
export class Files {
  private readonly topics: Topics;
  private readonly connection: Connection;
  private readonly wanted = new Set<WantedPiece>();

  constructor(topics: Topics, connection: Connection) {
    this.topics = topics;
    this.connection = connection;
  }

  /** Clears the pieces that the entry no longer has, then sends the rest. False if cut off. */
  async upload(entry: HeldEntry, file: Uint8Array | undefined): Promise<boolean> {
    const send = (index: number, bytes: Uint8Array): Promise<boolean> =>
      this.connection.publish(this.topics.piece(entry.topic, index), bytes);
    const count = file ? pieceCount(entry) : 0;
    for (let index = count; index < (entry.pieces ?? 0); index++) {
      if (!(await send(index, new Uint8Array()))) return false;
    }
    for (let index = 0; file && index < count; index++) {
      const piece = file.subarray(index * PIECE_BYTES, (index + 1) * PIECE_BYTES);
      const sealed = encrypt(this.topics.key, contextOf(entry, index), piece);
      if (!(await send(index, sealed))) return false;
    }
    return true;
  }

  /**
   * Asks for one piece at a time, so that moves are not held up behind a file, and a lost
   * connection costs one piece. `undefined` if it is cancelled or the digest does not match.
   */
  async download(entry: HeldEntry, options: DownloadOptions): Promise<Uint8Array | undefined> {
    const count = pieceCount(entry);
    const pieces: Uint8Array[] = [];
    while (pieces.length < count) {
      const piece = await this.fetchPiece(entry, pieces.length, options.signal);
      if (!piece) return undefined;
      pieces.push(piece);
      options.onProgress?.(pieces.length / count);
    }
    const file = concatBytes(...pieces);
    return digestOf(file) === entry.file?.digest ? file : undefined;
  }

  receive(topic: string, bytes: Uint8Array): void {
    for (const wanted of this.wanted) {
      if (wanted.topic !== topic) continue;
      const piece = decrypt(this.topics.key, wanted.context, bytes);
      if (typeof piece !== 'string') wanted.end(piece);
    }
  }

  resumeDownloads(): void {
    for (const { topic } of this.wanted) void this.connection.subscribe(topic);
  }

  cancelDownloads(): void {
    for (const wanted of this.wanted) wanted.end();
  }

  /** A piece that the relay has lost is waited for, since its author will send it again. */
  private fetchPiece(
    entry: HeldEntry,
    index: number,
    signal: AbortSignal | undefined,
  ): Promise<Uint8Array | undefined> {
    const topic = this.topics.piece(entry.topic, index);
    return new Promise((resolve) => {
      const cancel = (): void => end();
      const end = (piece?: Uint8Array): void => {
        signal?.removeEventListener('abort', cancel);
        this.wanted.delete(wanted);
        const isStillWanted = [...this.wanted].some((other) => other.topic === topic);
        if (!isStillWanted) void this.connection.unsubscribe(topic);
        resolve(piece);
      };
      const wanted = { topic, context: contextOf(entry, index), end };
      if (signal?.aborted) return resolve(undefined);
      signal?.addEventListener('abort', cancel);
      this.wanted.add(wanted);
      void this.connection.subscribe(topic);
    });
  }
}
