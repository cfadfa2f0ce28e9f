// The files' part of the outbox: it sends the pieces that the relay lacks, and clears those that
// nothing names any more.
import { computed, signal } from '@preact/signals';
import type { Connection } from './connection.ts';
import type { Sent } from './device.ts';
import { PIECE_BYTES, pieceCount, pieceTopic, sealPiece, sealWants, Window } from './files.ts';
import type { FileRef, Pages, Snapshot } from './heads.ts';
import type { Inbox } from './inbox.ts';
import { filesIn, type Replica } from './replica.ts';

/** A file that the relay had no room for is tried again after this long. */
const REFUSED_MILLIS = 600_000;
const CLEARED_AT_ONCE = 16;

interface Piece {
  readonly file: FileRef;
  readonly index: number;
}

type Job = () => Promise<boolean>;

function piecesOf(file: FileRef, first = 0, last = Infinity): Piece[] {
  const indexes = [...Array(pieceCount(file)).keys()];
  return indexes
    .filter((index) => index >= first && index <= last)
    .map((index) => ({ file, index }));
}

function sizeOf({ file, index }: Piece): number {
  return Math.min(PIECE_BYTES, file.bytes - index * PIECE_BYTES);
}

export function pageFiles(pages: Pages): FileRef[] {
  return [...pages].map(([digest, { length }]) => ({ digest, bytes: length }));
}

/** Notes how far these files have gone. */
function withPieces(sent: Sent, counts: readonly (readonly [FileRef, number])[]): Sent {
  const files = { ...sent.files };
  for (const [{ digest, bytes }, pieces] of counts) {
    files[digest] = { bytes, pieces: Math.max(pieces, files[digest]?.pieces ?? 0) };
  }
  return { ...sent, files };
}

export class Uploads {
  /** Every file that any device's snapshot names, by digest. */
  readonly named = computed(() => {
    const snapshots = [...this.replica.snapshots.value.values(), this.replica.sendable.value];
    const files = snapshots.flatMap((one) =>
      one ? [...pageFiles(one.pages), ...filesIn(one)] : [],
    );
    return new Map(files.map((file) => [file.digest, file]));
  });
  readonly unnamed = computed(() =>
    Object.keys(this.replica.sent.value.files).filter((digest) => !this.named.value.has(digest)),
  );
  /** The relay has refused a file of this size. */
  readonly refused = signal<{ readonly bytes: number; readonly at: number } | undefined>(undefined);
  private readonly replica: Replica;
  private readonly inbox: Inbox;
  private readonly connection: Connection;
  private readonly window = new Window();
  private underWay: readonly FileRef[] = [];
  private cache = new Map<string, Uint8Array | undefined>();
  /** The files that are wanted, and that this device has been found to lack. */
  private readonly lacking = new Set<string>();

  constructor(replica: Replica, inbox: Inbox, connection: Connection) {
    this.replica = replica;
    this.inbox = inbox;
    this.connection = connection;
  }

  isSent(file: FileRef): boolean {
    return (this.replica.sent.value.files[file.digest]?.pieces ?? 0) >= pieceCount(file);
  }

  /** In the order of their entries' names, and then photos and voices, the smallest first. */
  unsent(own: Snapshot | undefined): FileRef[] {
    const entries = [...(own?.entries.values() ?? [])].filter(
      ({ file }) => file && !this.isSent(file),
    );
    const rank = (file?: FileRef): number => (file?.media ? file.bytes : 0);
    entries.sort((a, b) => rank(a.file) - rank(b.file) || (a.name < b.name ? -1 : 1));
    return entries.flatMap(({ file }) => file ?? []);
  }

  sendPages(pages: Pages): Promise<boolean> {
    const unsent = pageFiles(pages).filter((file) => !this.isSent(file));
    return this.sendAndNote(
      unsent.flatMap((file) => piecesOf(file)),
      pages,
    );
  }

  /** Sends the next few pieces of this device's own files. */
  next(own: Snapshot | undefined): Job | undefined {
    const refused = this.refused.peek();
    const isRecent = refused && performance.now() - refused.at < REFUSED_MILLIS;
    const unsent = this.unsent(own);
    const vouched = unsent.length > 0 ? this.vouchedByOthers() : new Set();
    const there = unsent.filter(({ digest }) => vouched.has(digest));
    if (there.length > 0) return () => this.note(there.map((file) => [file, pieceCount(file)]));
    const { files } = this.replica.sent.peek();
    const pieces = unsent
      .filter(({ bytes }) => !isRecent || bytes < refused.bytes)
      .slice(0, CLEARED_AT_ONCE)
      .flatMap((file) => piecesOf(file, files[file.digest]?.pieces));
    if (pieces.length === 0) return undefined;
    return async () => {
      const [some, since] = [this.window.take(pieces, sizeOf), performance.now()];
      this.underWay = some.map(({ file }) => file);
      if (!(await this.sendAndNote(some, await this.read(some)))) return false;
      this.underWay = [];
      this.window.carried(
        some.reduce((sum, piece) => sum + sizeOf(piece), 0),
        since,
      );
      return true;
    };
  }

  /** Sends again a few of the pieces that another device found missing, and strikes them off its list. */
  wanted(): Job | undefined {
    const { topics, device } = this.replica;
    for (const [topic, wants] of this.inbox.wants.peek()) {
      for (const [digest, [first, last]] of Object.entries(wants)) {
        const file = this.named.peek().get(digest);
        if (topic === topics.state(device.identity.id, 'want')) continue;
        if (!file || this.lacking.has(digest) || this.refused.peek()) continue;
        return async () => {
          // One that is still on its way for the first time needs nothing more.
          const isComing = this.unsent(this.replica.sendable.peek()).some(
            (one) => one.digest === digest,
          );
          const pieces = isComing ? [] : piecesOf(file, first, last);
          const some = this.window.take(pieces, sizeOf);
          const bytes = await this.read([{ file, index: 0 }]);
          if (!bytes.get(digest)) return Boolean(this.lacking.add(digest));
          if (!(await this.send(some, bytes))) return false;
          const others = Object.entries(wants).filter(([other]) => other !== digest);
          const rest = Object.fromEntries(others);
          if (some.length < pieces.length) rest[digest] = [first + some.length, last];
          const sealed = sealWants(topics, topic, rest);
          this.inbox.receive(topic, sealed);
          return this.connection.publish(topic, sealed);
        };
      }
    }
    return undefined;
  }

  /** Has these files cleared from the relay, whatever names them. */
  erase(files: readonly FileRef[]): Promise<void> {
    const pieces = files.flatMap((file) => piecesOf(file));
    const topics = pieces.map(({ file, index }) => pieceTopic(this.replica.topics, file, index));
    const digests = new Set(files.map(({ digest }) => digest));
    return this.replica.changeSent((sent) => ({
      ...sent,
      files: Object.fromEntries(Object.entries(sent.files).filter(([one]) => !digests.has(one))),
      erased: [...new Set([...sent.erased, ...topics])],
    }));
  }

  /** Has these topics cleared, and these files once nothing names them. */
  answerFor(files: readonly FileRef[], topics: readonly string[]): Promise<void> {
    return this.replica.changeSent((sent) => ({
      ...withPieces(
        sent,
        files.map((file) => [file, 0]),
      ),
      erased: [...new Set([...sent.erased, ...topics])],
    }));
  }

  async eraseUnnamed(): Promise<boolean> {
    const { files } = this.replica.sent.peek();
    await this.erase(this.unnamed.peek().map((digest) => ({ bytes: 0, ...files[digest], digest })));
    return true;
  }

  async clearErased(): Promise<boolean> {
    const topics = this.replica.sent.peek().erased.slice(0, CLEARED_AT_ONCE);
    const answers = await Promise.all(topics.map((topic) => this.connection.clear(topic)));
    if (answers.includes(false)) return false;
    for (const topic of topics.filter((one) => one.includes('/state/'))) {
      this.inbox.receive(topic, new Uint8Array());
    }
    const isLeft = (topic: string): boolean => !topics.includes(topic);
    await this.replica.changeSent((sent) => ({ ...sent, erased: sent.erased.filter(isLeft) }));
    return true;
  }

  /** Half a file would take up the room that moves need, so what has gone of it is cleared. */
  noteFull(): void {
    const files = this.underWay;
    if (files.length === 0) return;
    this.underWay = [];
    this.refused.value = {
      bytes: Math.max(...files.map(({ bytes }) => bytes)),
      at: performance.now(),
    };
    void this.erase(files);
  }

  /** The relay has lost this device's head, so none of its files can be counted on. */
  noteLost(): Promise<void> {
    this.lacking.clear();
    return this.replica.changeSent((sent) => {
      const files = Object.entries(sent.files).map(([digest, file]) => [
        digest,
        { ...file, pieces: 0 },
      ]);
      return { ...sent, files: Object.fromEntries(files) as Sent['files'] };
    });
  }

  /** The files of each other device that has its own head on the relay, and nothing left to send. */
  private vouchedByOthers(): Set<string> {
    const { topics, snapshots, own } = this.replica;
    const others = [...snapshots.peek().values()].filter(
      ({ head: { device, stamp } }) =>
        device !== own.peek()?.head.device &&
        this.inbox.headOf(device)?.stamp === stamp &&
        !this.inbox.sending.peek().has(topics.state(device, 'sending')),
    );
    return new Set(others.flatMap(filesIn).map(({ digest }) => digest));
  }

  private async note(counts: readonly (readonly [FileRef, number])[]): Promise<boolean> {
    if (counts.length > 0) await this.replica.changeSent((sent) => withPieces(sent, counts));
    return true;
  }

  /** A large file is read once, not for each few pieces. */
  private async read(
    pieces: readonly Piece[],
  ): Promise<ReadonlyMap<string, Uint8Array | undefined>> {
    const read = new Map<string, Uint8Array | undefined>();
    for (const { file } of pieces) {
      const known = read.get(file.digest) ?? this.cache.get(file.digest);
      read.set(file.digest, known ?? (await this.replica.bytesOf(file)));
    }
    const last = pieces.at(-1);
    this.cache =
      last && last.index + 1 < pieceCount(last.file) ? read : new Map<string, undefined>();
    return read;
  }

  /** A file is noted before any of it goes, so that a tab which is killed leaves nothing uncleared. */
  private async sendAndNote(
    pieces: readonly Piece[],
    bytes: ReadonlyMap<string, Uint8Array | undefined>,
  ): Promise<boolean> {
    const { files } = this.replica.sent.peek();
    const fresh = pieces.filter(({ file }) => !files[file.digest]);
    await this.note(fresh.map(({ file }) => [file, 0]));
    if (!(await this.send(pieces, bytes))) return false;
    void this.note(pieces.map(({ file, index }) => [file, index + 1]));
    return true;
  }

  /** A file whose bytes this device no longer has is passed over. */
  private async send(
    pieces: readonly Piece[],
    bytes: ReadonlyMap<string, Uint8Array | undefined>,
  ): Promise<boolean> {
    const { topics } = this.replica;
    const sending = pieces.map(async ({ file, index }) => {
      const held = bytes.get(file.digest);
      const topic = pieceTopic(topics, file, index);
      return !held || this.connection.publish(topic, sealPiece(topics, file, held, index));
    });
    return !(await Promise.all(sending)).includes(false);
  }
}
