// The files' part of the outbox: it sends the pieces that the relay lacks, and clears those that
// nothing names any more.
import { computed, signal } from '@preact/signals';
import type { Connection } from './connection.ts';
import type { Sent } from './device.ts';
import {
  MOST_PIECES_AT_ONCE,
  pieceCount,
  piecesOf,
  pieceTopic,
  sealPiece,
  sealWants,
  Window,
  type Piece,
} from './pieces.ts';
import { filesIn, type FileRef, type Pages, type Snapshot } from './heads.ts';
import type { Inbox } from './inbox.ts';
import type { Replica } from './replica.ts';

/** A file that the relay had no room for is tried again after this long. */
const REFUSED_MILLIS = 600_000;

/** It gives false if it was cut off. */
export type Job = () => Promise<boolean>;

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
  /** A file of this device's own whose bytes it no longer has. No more go until that is settled. */
  readonly lost = signal<FileRef | undefined>(undefined);
  /** The relay has refused something for want of room, and has taken no head since. */
  isRelayFull = false;
  /** The last file that it refused. */
  private refused = { bytes: Infinity, at: 0 };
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
    const unsent = this.lost.peek() ? [] : this.unsent(own);
    const vouched = unsent.length > 0 ? this.vouchedByOthers() : new Set();
    const there = unsent.filter(({ digest }) => vouched.has(digest));
    if (there.length > 0) return () => this.note(there.map((file) => [file, pieceCount(file)]));
    const { files } = this.replica.sent.peek();
    const pieces = unsent
      .filter((file) => this.mayFit(file))
      .slice(0, MOST_PIECES_AT_ONCE)
      .flatMap((file) => piecesOf(file, files[file.digest]?.pieces));
    if (pieces.length === 0) return undefined;
    return () => this.sendFew(pieces, (some, bytes) => this.sendAndNote(some, bytes));
  }

  /** Sends again a few of the pieces that another device found missing. */
  wanted(): Job | undefined {
    const { topics, device } = this.replica;
    for (const [topic, wants] of this.inbox.wants.peek()) {
      if (topic === topics.state(device.identity.id, 'want')) continue;
      for (const [digest, [first, last]] of Object.entries(wants)) {
        const file = this.named.peek().get(digest);
        if (!file || this.lacking.has(digest) || !this.mayFit(file)) continue;
        return () => this.answerWant(topic, file, piecesOf(file, first, last));
      }
    }
    return undefined;
  }

  /** They may have come since, from a linked device. */
  forgetLacking(): void {
    this.lacking.clear();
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
    const topics = this.replica.sent.peek().erased.slice(0, MOST_PIECES_AT_ONCE);
    const answers = await Promise.all(topics.map((topic) => this.connection.clear(topic)));
    if (answers.includes(false)) return false;
    for (const topic of topics.filter((one) => one.includes('/state/'))) {
      this.inbox.receive(topic, new Uint8Array());
    }
    await this.unlist(topics);
    return true;
  }

  /** Half a file would take up the room that moves need, so what has gone of it is cleared. */
  noteFull(): void {
    const files = this.underWay;
    this.isRelayFull = true;
    if (files.length === 0) return;
    this.underWay = [];
    this.refused = { bytes: Math.max(...files.map(({ bytes }) => bytes)), at: performance.now() };
    void this.erase(files);
  }

  /** The relay has lost this device's head, so none of its files can be counted on. */
  noteLost(): Promise<void> {
    return this.replica.changeSent((sent) => {
      const files = Object.entries(sent.files).map(([digest, file]) => [
        digest,
        { ...file, pieces: 0 },
      ]);
      return { ...sent, files: Object.fromEntries(files) as Sent['files'] };
    });
  }

  private unlist(topics: readonly string[]): Promise<void> {
    const isLeft = (topic: string): boolean => !topics.includes(topic);
    return this.replica.changeSent((sent) => ({ ...sent, erased: sent.erased.filter(isLeft) }));
  }

  private mayFit({ bytes }: FileRef): boolean {
    return bytes < this.refused.bytes || performance.now() - this.refused.at > REFUSED_MILLIS;
  }

  /** Sends as many of these as the line carries in a moment. */
  private async sendFew(pieces: readonly Piece[], send: Uploads['send']): Promise<boolean> {
    const [some, since] = [this.window.take(pieces), performance.now()];
    this.underWay = some.map(({ file }) => file);
    if (!(await send(some, await this.read(some)))) return false;
    this.underWay = [];
    this.window.carried(some, since);
    return true;
  }

  /** Sends a few pieces, and strikes them off the list as it stands by then. */
  private async answerWant(topic: string, file: FileRef, wanted: Piece[]): Promise<boolean> {
    const { digest } = file;
    const bytes = await this.read([{ file, index: 0 }]);
    if (!bytes.get(digest)) {
      this.lacking.add(digest);
      return true;
    }
    // What has yet to go for the first time needs nothing more.
    const isComing = this.unsent(this.replica.sendable.peek()).some((one) => one.digest === digest);
    const gone = isComing ? (this.replica.sent.peek().files[digest]?.pieces ?? 0) : Infinity;
    const pieces = wanted.filter(({ index }) => index < gone);
    const rest = pieces.slice(this.window.take(pieces).length).map(({ index }) => index);
    if (!(await this.sendFew(pieces, (some) => this.send(some, bytes)))) return false;
    const others = Object.entries(this.inbox.wants.peek().get(topic) ?? {});
    const wants = Object.fromEntries(others.filter(([other]) => other !== digest));
    const isStillWanted = others.length > Object.keys(wants).length;
    if (isStillWanted && rest.length > 0) wants[digest] = [Math.min(...rest), Math.max(...rest)];
    const sealed = sealWants(this.replica.topics, topic, wants);
    this.inbox.receive(topic, sealed);
    return this.connection.publish(topic, sealed);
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

  async note(counts: readonly (readonly [FileRef, number])[]): Promise<boolean> {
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
    const lost = pieces.find(({ file }) => !bytes.get(file.digest))?.file;
    if (lost) return Boolean((this.lost.value = lost));
    const fresh = pieces.filter(({ file }) => !files[file.digest]);
    await this.note(fresh.map(({ file }) => [file, 0]));
    if (!(await this.send(pieces, bytes))) return false;
    void this.note(pieces.map(({ file, index }) => [file, index + 1]));
    return true;
  }

  private async send(
    pieces: readonly Piece[],
    bytes: ReadonlyMap<string, Uint8Array | undefined>,
  ): Promise<boolean> {
    const { topics, sent } = this.replica;
    // A file may be named again while its pieces still wait to be cleared.
    const again = pieces.map(({ file, index }) => pieceTopic(topics, file, index));
    if (sent.peek().erased.some((topic) => again.includes(topic))) void this.unlist(again);
    const sending = pieces.map(async ({ file, index }) => {
      const held = bytes.get(file.digest);
      const topic = pieceTopic(topics, file, index);
      return !held || this.connection.publish(topic, sealPiece(topics, file, held, index));
    });
    return !(await Promise.all(sending)).includes(false);
  }
}
