import { batch, computed, signal, type ReadonlySignal } from '@preact/signals';
import { readBytes } from '../data/media.ts';
import { persistNow } from '../data/writes.ts';
import type { Device, Earlier, Sent, StoredHead } from './device.ts';
import { changesSince, filesIn, needsFolding, nextSnapshot, snapshotOf } from './heads.ts';
import type { Draft, FileRef, Head, Snapshot } from './heads.ts';
import { Ledger } from './ledger.ts';
import type { Topics } from './topics.ts';

/** A head that is left alone for this long is made small, since every connection fetches it. */
const IDLE_MILLIS = 3000;
/** The relay may show one of the first heads since its last answer, or one of the latest. */
const EARLIER_AT_EACH_END = 25;

type News = { row: StoredHead } | { dropped: string } | 'ledger';

/**
 * This device's copy of a room: the latest snapshot of each device's. So heads that come twice,
 * late or out of order change nothing. Its other tabs share the copy.
 */
export class Replica {
  readonly snapshots = signal<ReadonlyMap<string, Snapshot>>(new Map());
  /** What has been written in this turn of the event loop, by name. It is signed all at once. */
  readonly drafts = signal<ReadonlyMap<string, Draft>>(new Map());
  readonly own = computed(() => this.snapshots.value.get(this.device.identity.id));
  /** The latest of its own that storing has been tried for. Nothing is sent sooner. */
  readonly sendable = signal<Snapshot | undefined>(undefined);
  readonly sent: ReadonlySignal<Sent>;
  /** The version of the latest head that the relay has acknowledged, stored or not. */
  readonly sentVersion = computed(() => Math.max(this.sent.value.version, this.acknowledged.value));
  /** This tab has written a file, and so goes on sending files while it is hidden. */
  hasFiled = false;
  /** All that was written here is on the disk. */
  readonly kept = computed(
    () => this.drafts.value.size === 0 && this.own.value?.head === this.stored.value,
  );
  readonly topics: Topics;
  readonly device: Device;
  private readonly stored = signal<Head | undefined>(undefined);
  private readonly acknowledged = signal(0);
  private readonly ledger: Ledger;
  private earlier: readonly Earlier[] = [];
  /** By digest: the files that are not yet stored, and as `undefined` those still to be deleted. */
  private readonly unstored = new Map<string, Uint8Array | undefined>();
  private storing: Promise<void> = Promise.resolve();
  private isDiscarded = false;
  private idle: ReturnType<typeof setTimeout> | undefined;
  private otherTabs: BroadcastChannel | undefined;

  constructor(device: Device, topics: Topics) {
    this.device = device;
    this.topics = topics;
    this.ledger = new Ledger(device, topics.root, () => this.tell('ledger'));
    this.sent = this.ledger.sent;
    this.otherTabs = new BroadcastChannel(`${device.name}/heads/${topics.root}`);
    this.otherTabs.onmessage = ({ data }: MessageEvent<News>) => this.hear(data);
  }

  /** Reads what is stored, or only this device's own part of it. */
  async load(device = ''): Promise<void> {
    const prefix = this.topics.root + device;
    const [rows] = await Promise.all([this.device.heads(prefix), this.ledger.load()]);
    batch(() => rows.forEach((row) => this.hear({ row })));
    this.foldLater();
  }

  /** Whether a head is later than the one held of its author. One signed since a move always is. */
  isNews(head: Head): boolean {
    const held = this.snapshots.peek().get(head.device)?.head;
    const rank = ({ room }: Head): number => Number(room === this.topics.id);
    if (!held) return true;
    const lead = rank(head) - rank(held) || head.version - held.version;
    return lead === 0 ? head.stamp > held.stamp : lead > 0;
  }

  /** Whether a head of this device's has writes that its storage lost, or made before a move. */
  isStray(head: Head): boolean {
    const version = this.sentVersion.peek();
    const isKnown = this.lineage().some(({ stamp }) => stamp === head.stamp);
    return !isKnown && (head.room === this.topics.id ? head.version > version : version === 0);
  }

  /** It is readable at once. */
  write(draft: Draft, file?: Uint8Array): void {
    this.hasFiled ||= draft.file !== undefined;
    if (file && draft.file) this.unstored.set(draft.file.digest, file);
    if (this.drafts.peek().size === 0) queueMicrotask(() => this.sign());
    this.drafts.value = new Map(this.drafts.peek()).set(draft.name, draft);
  }

  /** Takes in a snapshot from the relay, or from the room that this one has moved from. */
  take(snapshot: Snapshot): void {
    const { head, pages } = snapshot;
    if (head.device !== this.device.identity.id) {
      if (!this.isNews(head)) return;
      this.show(head.device, snapshot);
      void this.device.keepOthers(this.topics.root, head.device, { head, pages });
      this.tell({ row: { head, pages } });
    } else if (this.isStray(head)) {
      const parent = this.lineage().find(({ version }) => version === head.after);
      this.rebase(snapshot, Math.max(this.sentVersion.peek(), parent?.version ?? 0));
      this.store();
    }
  }

  drop(device: string): void {
    this.hear({ dropped: device });
    void this.device.keepOthers(this.topics.root, device, undefined);
    this.tell({ dropped: device });
  }

  /** It shows at once, and settles when storing has been tried. */
  async changeSent(change: (sent: Sent) => Sent): Promise<void> {
    if (this.otherTabs) await this.ledger.change(change);
  }

  /** A head that is not stored stays out of the ledger, so that after a reload it is fetched back. */
  noteAcknowledged(latest = 0): void {
    this.acknowledged.value = Math.max(latest, this.acknowledged.peek());
    const version = Math.min(this.acknowledged.peek(), this.stored.peek()?.version ?? 0);
    if (version <= this.sent.peek().version) return;
    void this.ledger.change((sent) => ({ ...sent, version: Math.max(version, sent.version) }));
  }

  /** A file's bytes, if this device holds them. */
  async bytesOf({ digest, media }: FileRef): Promise<Uint8Array | undefined> {
    if (media) return readBytes(media);
    const page = [...this.snapshots.peek().values()].find(({ pages }) => pages.has(digest));
    const held = page?.pages.get(digest) ?? this.unstored.get(digest);
    return held ?? this.device.file(this.topics.root + digest);
  }

  close(): void {
    clearTimeout(this.idle);
    this.otherTabs?.close();
    this.otherTabs = undefined;
  }

  /** After this, nothing of the room is stored any more. */
  discard(): void {
    this.close();
    this.isDiscarded = true;
    this.ledger.discard();
    batch(() => {
      this.drafts.value = new Map();
      this.stored.value = this.own.peek()?.head;
    });
  }

  private tell(news: News): void {
    this.otherTabs?.postMessage(news);
  }

  private hear(news: News): void {
    if (news === 'ledger') return void this.ledger.load();
    if ('dropped' in news) return this.forget(news.dropped);
    const { head, pages, earlier = [] } = news.row;
    const isOwn = head.device === this.device.identity.id;
    // With writes of its own unstored, this tab meets the other's when it stores them.
    if (!this.isNews(head) || (isOwn && this.own.peek()?.head !== this.stored.peek())) return;
    const snapshot = snapshotOf(head, pages, this.snapshots.peek().get(head.device));
    batch(() => {
      this.show(head.device, snapshot);
      if (!isOwn) return;
      [this.earlier, this.stored.value, this.sendable.value] = [earlier, head, snapshot];
    });
  }

  private forget(device: string): void {
    batch(() => {
      this.show(device, undefined);
      if (device !== this.device.identity.id) return;
      this.drafts.value = new Map();
      this.stored.value = this.sendable.value = undefined;
    });
  }

  private show(device: string, snapshot: Snapshot | undefined): void {
    const snapshots = new Map(this.snapshots.peek());
    if (snapshot) snapshots.set(device, snapshot);
    else snapshots.delete(device);
    this.snapshots.value = snapshots;
  }

  private sign(): void {
    const drafts = [...this.drafts.peek().values()];
    if (drafts.length === 0) return;
    batch(() => {
      this.drafts.value = new Map();
      this.advance(this.own.peek(), drafts);
    });
    this.store();
  }

  /** Writes what has changed here since the `shared` version over another head of this device's. */
  private rebase(other: Snapshot, shared: number): void {
    const own = this.own.peek();
    const changes = changesSince(shared, own, other);
    const { room, version, device } = other.head;
    const isWhole =
      changes.length === 0 && room === this.topics.id && version > (own?.head.version ?? 0);
    if (isWhole) this.show(device, other);
    else this.advance(other, changes);
  }

  /** This device's head, and those before it that the relay may yet show. */
  private lineage(): Earlier[] {
    return [...this.earlier, this.own.peek()?.head ?? []].flat();
  }

  private advance(base: Snapshot | undefined, drafts: readonly Draft[]): void {
    const own = this.own.peek();
    const heads = [...this.lineage(), ...(base && base !== own ? [base.head] : [])];
    const latest = Math.max(this.sentVersion.peek(), ...heads.map((head) => head.version));
    const version = Math.max(Date.now(), latest + 1);
    const [author, room, after] = [
      this.device.identity,
      this.topics.id,
      this.stored.peek()?.version,
    ];
    const next = nextSnapshot(base, drafts, { author, room, version, after });
    const earlier = heads.filter((head) => head.version > this.sentVersion.peek());
    earlier.splice(EARLIER_AT_EACH_END, earlier.length - 2 * EARLIER_AT_EACH_END);
    this.earlier = earlier.map((head) => ({ version: head.version, stamp: head.stamp }));
    this.noteUnnamed(next, [...filesIn(own), ...filesIn(base)]);
    this.show(author.id, next);
    this.foldLater();
  }

  /** Has the bytes of each file deleted that neither `next` nor a draft names, and of no other. */
  private noteUnnamed(next: Snapshot, before: readonly FileRef[]): void {
    const held = [...next.entries.values(), ...this.drafts.peek().values()];
    const named = new Set(held.map(({ file }) => file?.digest));
    const digests = before.flatMap(({ digest, media }) => (media ? [] : digest));
    for (const digest of [...digests, ...this.unstored.keys()]) {
      if (!named.has(digest)) this.unstored.set(digest, undefined);
      else if (!this.unstored.get(digest)) this.unstored.delete(digest);
    }
  }

  private foldLater(): void {
    const own = this.own.peek();
    clearTimeout(this.idle);
    if (own && this.otherTabs) this.idle = setTimeout(() => this.foldIfIdle(own), IDLE_MILLIS);
  }

  private foldIfIdle(last: Snapshot): void {
    if (this.own.peek() !== last || !needsFolding(last)) return;
    this.advance(last, []);
    this.store();
  }

  /** A failure is retried and reported as any other write's is. Meanwhile the head is still sent. */
  private store(): void {
    void persistNow(`${this.device.name}/head/${this.topics.root}`, () => this.storeInTurn());
  }

  private storeInTurn(): Promise<void> {
    const run = async (): Promise<void> => {
      try {
        for (let own; (own = this.own.peek()) && own.head !== this.stored.peek();) {
          if (this.isDiscarded) return;
          await this.storeOwn(own);
        }
      } finally {
        this.sendable.value = this.own.peek();
      }
    };
    return (this.storing = this.storing.then(run, run));
  }

  private async storeOwn(own: Snapshot): Promise<void> {
    const [replaced, files] = [this.stored.peek(), new Map(this.unstored)];
    const row = { head: own.head, pages: own.pages, earlier: this.earlier };
    const write = { row, files, replaces: replaced?.stamp };
    const rival = await this.device.keepOwn(this.topics.root, write);
    if (!this.own.peek()) return;
    if (rival) {
      this.earlier = [...(rival.earlier ?? []), ...this.earlier];
      this.stored.value = rival.head;
      return this.rebase(snapshotOf(rival.head, rival.pages), replaced?.version ?? 0);
    }
    for (const [digest, file] of files) {
      if (this.unstored.get(digest) === file) this.unstored.delete(digest);
    }
    [this.stored.value, this.sendable.value] = [own.head, own];
    this.noteAcknowledged();
    this.tell({ row });
  }
}
