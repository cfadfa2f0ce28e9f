import { batch, computed, signal } from '@preact/signals';
import { readBytes } from '../data/media.ts';
import { persist } from '../data/writes.ts';
import { NOTHING_SENT, type Device, type Sent, type StoredHead } from './device.ts';
import { needsFolding, nextSnapshot, snapshotOf } from './heads.ts';
import type { Draft, FileRef, Head, Snapshot } from './heads.ts';
import type { Topics } from './topics.ts';

/** A head that is left alone for this long is made small, since every connection fetches it. */
const IDLE_MILLIS = 3000;
const MOST_EARLIER = 50;

type News = { row: StoredHead } | { dropped: string } | { sent: Sent };

export function filesIn(snapshot: Snapshot | undefined): FileRef[] {
  return [...(snapshot?.entries.values() ?? [])].flatMap(({ file }) => file ?? []);
}

/** What `mine` has changed since the version that it shares with `theirs`, to be written over that. */
function changesSince(shared: number, mine: Snapshot | undefined, theirs: Snapshot): Draft[] {
  const written = [...(mine?.entries.values() ?? [])].filter(
    ({ name, at }) => at > Math.max(shared, theirs.entries.get(name)?.at ?? 0),
  );
  const removed = [...theirs.entries.values()].filter(
    ({ name, at }) => at <= shared && !mine?.entries.has(name),
  );
  return [...written, ...removed.map(({ name }) => ({ name }))];
}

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
  readonly sent = signal(NOTHING_SENT);
  readonly sentVersion = computed(() => this.sent.value.version);
  /** This tab has written a file, and so goes on sending files while it is hidden. */
  hasFiled = false;
  /** All that was written here is on the disk. */
  readonly kept = computed(
    () => this.drafts.value.size === 0 && this.own.value?.head === this.stored.value,
  );
  readonly topics: Topics;
  readonly device: Device;
  private readonly stored = signal<Head | undefined>(undefined);
  private earlier: readonly number[] = [];
  /** By digest: the files that are not yet stored, and as `undefined` those still to be deleted. */
  private readonly unstored = new Map<string, Uint8Array | undefined>();
  private storing: Promise<void> = Promise.resolve();
  private sentChanges = 0;
  private idle: ReturnType<typeof setTimeout> | undefined;
  private otherTabs: BroadcastChannel | undefined;

  constructor(device: Device, topics: Topics) {
    this.device = device;
    this.topics = topics;
    this.otherTabs = new BroadcastChannel(`${device.name}/heads/${topics.root}`);
    this.otherTabs.onmessage = ({ data }: MessageEvent<News>) => this.hear(data);
  }

  /** Reads what is stored, or only this device's own part of it. */
  async load(device = ''): Promise<void> {
    const { root } = this.topics;
    const [rows, sent] = await Promise.all([
      this.device.heads(root + device),
      this.device.sent(root),
    ]);
    batch(() => {
      for (const row of rows) this.hear({ row });
      if (sent) this.hear({ sent });
    });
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
    const { version } = this.sent.peek();
    const isKnown =
      head.stamp === this.own.peek()?.head.stamp || this.earlier.includes(head.version);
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
      this.otherTabs?.postMessage({ row: { head, pages } } satisfies News);
    } else if (this.isStray(head)) {
      this.rebase(snapshot, this.sent.peek().version);
      this.store();
    }
  }

  drop(device: string): void {
    this.hear({ dropped: device });
    void this.device.keepOthers(this.topics.root, device, undefined);
    this.otherTabs?.postMessage({ dropped: device } satisfies News);
  }

  /** It shows at once, and settles when storing has been tried. */
  async changeSent(change: (sent: Sent) => Sent): Promise<void> {
    if (!this.otherTabs) return;
    this.sent.value = change(this.sent.peek());
    this.sentChanges++;
    const sent = await this.device.changeSent(this.topics.root, change);
    this.sentChanges--;
    if (!sent) return;
    this.hear({ sent });
    this.otherTabs?.postMessage({ sent } satisfies News);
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
    batch(() => {
      this.drafts.value = new Map();
      this.stored.value = this.own.peek()?.head;
    });
  }

  private hear(news: News): void {
    if ('dropped' in news) return this.forget(news.dropped);
    if ('sent' in news) return void (this.sentChanges === 0 && (this.sent.value = news.sent));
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
      [this.drafts.value, this.stored.value, this.sendable.value] = [
        new Map(),
        undefined,
        undefined,
      ];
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

  private advance(base: Snapshot | undefined, drafts: readonly Draft[]): void {
    const own = this.own.peek();
    const versions = [own, base].flatMap((one) => one?.head.version ?? []);
    const version = Math.max(Date.now(), ...versions.map((one) => one + 1));
    const { identity: author } = this.device;
    const next = nextSnapshot(base, drafts, { author, room: this.topics.id, version });
    const sent = this.sent.peek().version;
    const earlier = [...new Set([...this.earlier, ...versions])].filter((one) => one > sent);
    this.earlier = earlier.slice(0, MOST_EARLIER);
    const named = new Set(filesIn(next).map(({ digest }) => digest));
    for (const { digest, media } of [...filesIn(own), ...filesIn(base)]) {
      if (!media && !named.has(digest)) this.unstored.set(digest, undefined);
    }
    this.show(author.id, next);
    this.foldLater();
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
    const first = this.storeInTurn();
    first.catch(() => undefined);
    persist(this.device.name + this.topics.root, () => first.catch(() => this.storeInTurn()));
  }

  private storeInTurn(): Promise<void> {
    const run = async (): Promise<void> => {
      try {
        while (this.own.peek()?.head !== this.stored.peek()) await this.storeOwn();
      } finally {
        this.sendable.value = this.own.peek();
      }
    };
    return (this.storing = this.storing.then(run, run));
  }

  private async storeOwn(): Promise<void> {
    const own = this.own.peek();
    if (!own) return;
    const [replaced, files] = [this.stored.peek(), new Map(this.unstored)];
    const row = { head: own.head, pages: own.pages, earlier: this.earlier };
    const write = { row, files, replaces: replaced?.stamp };
    const rival = await this.device.keepOwn(this.topics.root, write);
    if (rival) {
      this.earlier = [...(rival.earlier ?? []), ...this.earlier];
      this.stored.value = rival.head;
      return this.rebase(snapshotOf(rival.head, rival.pages), replaced?.version ?? 0);
    }
    for (const [digest, file] of files) {
      if (this.unstored.get(digest) === file) this.unstored.delete(digest);
    }
    if (!this.own.peek()) return;
    [this.stored.value, this.sendable.value] = [own.head, own];
    this.otherTabs?.postMessage({ row } satisfies News);
  }
}
