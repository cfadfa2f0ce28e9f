// Files travel in sealed pieces, and only to whoever asks. A head's signature covers a file through
// its digest, so any device that holds the bytes may send them.
import * as v from 'valibot';
import { pack, unpack, type FileRef } from './heads.ts';
import { decrypt, encrypt } from './seal.ts';
import type { Topics } from './topics.ts';

/** A little over two seconds of the slowest line, which is the longest that a move waits behind one. */
const PIECE_BYTES = 32 * 1024;
const OLDER_PIECE_BYTES = 192 * 1024;
export const MOST_PIECES_AT_ONCE = 16;
const WINDOW_MILLIS = 2000;

/** By digest: the first and the last piece that a device found missing. */
const wantsSchema = v.record(v.string(), v.tuple([v.number(), v.number()]));
export type Wants = v.InferOutput<typeof wantsSchema>;

/** Format 2 kept a file's pieces under its entry's topic. */
export type Source = FileRef & { readonly olderTopic?: string };

export interface Piece {
  readonly file: Source;
  readonly index: number;
}

function pieceBytes({ olderTopic }: Partial<Source>): number {
  return olderTopic ? OLDER_PIECE_BYTES : PIECE_BYTES;
}

export function pieceCount(file: Pick<Source, 'bytes' | 'olderTopic'>): number {
  return Math.max(1, Math.ceil(file.bytes / pieceBytes(file)));
}

export function piecesOf(file: Source, first = 0, last = Infinity): Piece[] {
  const indexes = [...Array(pieceCount(file)).keys()];
  return indexes
    .filter((index) => index >= first && index <= last)
    .map((index) => ({ file, index }));
}

export function bytesIn(pieces: readonly Piece[]): number {
  const sizeOf = ({ file, index }: Piece): number =>
    Math.min(pieceBytes(file), file.bytes - index * pieceBytes(file));
  return pieces.reduce((sum, piece) => sum + sizeOf(piece), 0);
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

export function openPiece(
  { key }: Topics,
  { file, index }: Piece,
  sealed: Uint8Array,
): Uint8Array | undefined {
  const piece = decrypt(key, `${file.digest}/${index}`, sealed);
  return typeof piece === 'string' ? undefined : piece;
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
  take<T extends Piece>(pieces: readonly T[]): T[] {
    let total = 0;
    const fits = (piece: T, index: number): boolean =>
      (total += bytesIn([piece])) <= this.bytes || index === 0;
    return pieces.slice(0, MOST_PIECES_AT_ONCE).filter(fits);
  }

  carried(pieces: readonly Piece[], since: number): void {
    const bytes = bytesIn(pieces);
    const inAMoment = (bytes * WINDOW_MILLIS) / Math.max(1, performance.now() - since);
    // A few small pieces tell little of the line, so they never narrow it unless they were slow.
    if (inAMoment < bytes) this.bytes = Math.max(PIECE_BYTES, inAMoment);
    else this.bytes = Math.max(this.bytes, Math.min(inAMoment, 4 * bytes));
  }
}
