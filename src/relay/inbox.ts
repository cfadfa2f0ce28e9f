import { computed, signal } from '@preact/signals';
import type { Downloads } from './files.ts';
import { authorOf, fold, openHead, pagesNamedBy, snapshotOf, type Head } from './heads.ts';
import { openWants, type Wants } from './pieces.ts';
import type { Replica } from './replica.ts';
import { decrypt, digestOf, type Fault } from './seal.ts';
import type { Note, Topics } from './topics.ts';

/** What the relay has shown on this connection under the devices' names. It takes in new heads. */
export class Inbox {
  /** By topic. */
  readonly heads = signal<ReadonlyMap<string, Head>>(new Map());
  /** The topics of the `sending` notes that are there. */
  readonly sending = signal<ReadonlySet<string>>(new Set());
  /** By topic. */
  readonly wants = signal<ReadonlyMap<string, Wants>>(new Map());
  /** The topics that hold a message from a newer Parlour. */
  readonly newer = new Set<string>();
  /** No head waits for pages that the relay has. */
  readonly isIdle = computed(() => this.fetching.value.size === 0);
  private readonly fetching = signal<ReadonlySet<Head>>(new Set());
  private readonly replica: Replica;
  private readonly topics: Topics;
  private readonly downloads: Downloads;
  /** By device: the head whose pages are being fetched. */
  private readonly coming = new Map<string, { head: Head; stop: AbortController }>();
  /** The pages that have come for those, by digest. A later head may name them too. */
  private readonly fetched = new Map<string, Uint8Array>();

  constructor(replica: Replica, downloads: Downloads) {
    this.replica = replica;
    this.topics = replica.topics;
    this.downloads = downloads;
  }

  headOf(device: string, note: Note = 'head'): Head | undefined {
    return this.heads.value.get(this.topics.state(device, note));
  }

  /** Whether the relay shows a head of that device's, even one that is too new to read. */
  shows(device: string): boolean {
    const topics = [this.topics.state(device, 'head'), this.topics.state(device, 'copy')];
    return topics.some((topic) => this.heads.peek().has(topic) || this.newer.has(topic));
  }

  /** Takes in a message under `state/`, or says why it is set aside. */
  receive(topic: string, bytes: Uint8Array): Fault | undefined {
    const note = this.topics.levelsOf(topic)[2] as Note;
    if (note === 'sending') {
      const others = [...this.sending.peek()].filter((other) => other !== topic);
      this.sending.value = new Set(bytes.length > 0 ? [...others, topic] : others);
    } else if (note === 'want') {
      this.wants.value = new Map(this.wants.peek()).set(
        topic,
        openWants(this.topics, topic, bytes),
      );
    } else {
      const head = bytes.length > 0 ? this.open(topic, note, bytes) : undefined;
      if (head === 'newer') this.newer.add(topic);
      else this.newer.delete(topic);
      if (typeof head === 'object') this.consider(head);
      this.note(topic, typeof head === 'object' ? head : undefined);
      if (typeof head === 'string') return head;
    }
    return undefined;
  }

  note(topic: string, head: Head | undefined): void {
    const heads = new Map(this.heads.peek());
    if (head) heads.set(topic, head);
    else heads.delete(topic);
    this.heads.value = heads;
  }

  /** Stops fetching the pages of these devices' heads, which would be waited for without end. */
  abandon(isGone: (device: string) => boolean): void {
    for (const [device, { stop }] of this.coming) {
      if (!isGone(device)) continue;
      stop.abort();
      this.coming.delete(device);
    }
  }

  forgetRelay(): void {
    this.newer.clear();
    [this.heads.value, this.sending.value, this.wants.value] = [new Map(), new Set(), new Map()];
  }

  /** A head that is known already needs no second check of its signature. */
  private open(topic: string, note: Note, sealed: Uint8Array): Head | Fault {
    const signed = decrypt(this.topics.key, topic, sealed);
    if (typeof signed === 'string') return signed;
    const held = this.replica.snapshots.peek().get(authorOf(signed))?.head;
    const head = held?.stamp === digestOf(signed) ? held : openHead(signed);
    if (!head || topic !== this.topics.state(head.device, note)) return 'damaged';
    return note === 'copy' || head.room === this.topics.id ? head : 'damaged';
  }

  private isWanted(head: Head): boolean {
    const isOwn = head.device === this.replica.device.identity.id;
    return isOwn ? this.replica.isStray(head) : this.replica.isNews(head);
  }

  private consider(head: Head): void {
    const coming = this.coming.get(head.device);
    if (!this.isWanted(head)) return;
    if (coming?.head.room === head.room && coming.head.version >= head.version) return;
    coming?.stop.abort();
    const stop = new AbortController();
    this.coming.set(head.device, { head, stop });
    this.markFetching(head, true);
    void this.complete(head, stop.signal).finally(() => {
      if (this.coming.get(head.device)?.head === head) this.coming.delete(head.device);
      if (this.coming.size === 0) this.fetched.clear();
      this.markFetching(head, false);
    });
  }

  /** Fetches the pages that a head names and this device lacks, and then takes it in. */
  private async complete(head: Head, signal: AbortSignal): Promise<void> {
    const { replica } = this;
    // It may be another tab's, of which this one has not yet heard.
    if (head.device === replica.device.identity.id) await replica.load(head.device);
    const earlier = replica.snapshots.peek().get(head.device);
    const isSame = earlier?.head.index?.digest === head.index?.digest;
    const worked = earlier && !isSame ? fold(earlier.entries.values()).pages : [];
    const atHand = new Map([...this.fetched, ...(earlier?.pages ?? []), ...worked]);
    const onMissing = (): void => {
      this.markFetching(head, false);
      // Another tab may have passed on a later head, whose author has cleared these pages.
      if (!this.isWanted(head)) this.abandon((device) => this.coming.get(device)?.head === head);
    };
    const options = { signal, onMissing };
    while (!isSame) {
      const lacking = pagesNamedBy(head, atHand).filter(({ digest }) => !atHand.has(digest));
      if (lacking.length === 0) break;
      const found = lacking.map(async (file) => {
        const bytes = await this.downloads.download(file, options);
        if (bytes) for (const pages of [atHand, this.fetched]) pages.set(file.digest, bytes);
        else if (signal.aborted) this.downloads.stopWanting(file);
        return bytes !== undefined;
      });
      if ((await Promise.all(found)).includes(false)) return;
    }
    if (!signal.aborted) replica.take(snapshotOf(head, atHand, earlier));
  }

  private markFetching(head: Head, isFetching: boolean): void {
    const others = [...this.fetching.peek()].filter((other) => other !== head);
    this.fetching.value = new Set(isFetching ? [...others, head] : others);
  }
}
