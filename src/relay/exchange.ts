import { computed, effect, signal, type ReadonlySignal } from '@preact/signals';
import { refused, type Refusal } from '../engine/relay.ts';
import type { Problem } from '../engine/result.ts';
import { newId } from '../platform/chance.ts';
import { until, when } from '../platform/watching.ts';
import { Connection } from './connection.ts';
import { Downloads } from './files.ts';
import { filesIn, type FileRef } from './heads.ts';
import { Inbox } from './inbox.ts';
import { PLEASE_UPDATE, type OlderEntries } from './older.ts';
import { Outbox } from './outbox.ts';
import { pieceCount } from './pieces.ts';
import { Presence } from './presence.ts';
import type { Replica } from './replica.ts';
import type { Fault } from './seal.ts';
import { NOTES, type Topics } from './topics.ts';
import { pageFiles } from './uploads.ts';

/** In any other room a device's part is erased once it has served, and must not be sent again. */
const CARRYING_PURPOSES = ['family', 'homework'];
const STORAGE_REFUSALS: readonly Refusal[] = ['roomBytes', 'relayBytes', 'disk'];

/** Keeps a device's copy of a room and the relay's in step, and says how that stands. */
export class Exchange {
  /** This device's id. */
  readonly device: string;
  readonly status: ReadonlySignal<'connecting' | 'online' | 'offline'>;
  /** All that the relay held when this connection began has come. */
  readonly caughtUp = signal(false);
  /** The ids of the devices on which Parlour is in view. */
  readonly present: ReadonlySignal<ReadonlySet<string>>;
  /** Everything that this device wrote would outlast a reload. */
  readonly kept: ReadonlySignal<boolean>;
  /** The relay has acknowledged everything that this device wrote or erased. */
  readonly delivered: ReadonlySignal<boolean>;
  /** Nothing at all waits in the outbox. */
  readonly isSettled: ReadonlySignal<boolean>;
  readonly isLeaving = computed(() => this.replica.sent.value.isLeaving === true);
  /** The code that the room had before this device moved it. */
  readonly former = computed(() => this.replica.sent.value.former);
  /** Another device has files still to send. */
  readonly isSomeoneSending = computed(() =>
    [...this.inbox.sending.value].some(
      (topic) => topic !== this.topics.state(this.device, 'sending'),
    ),
  );
  /** The limit at which the built-in relay turns this device away, for as long as it does. */
  readonly refusal: ReadonlySignal<Problem | undefined>;
  /** Why a message was last set aside. */
  readonly setAside = signal<Fault | undefined>(undefined);
  /** Rises when this device has taken back entries because their file is nowhere to be had. */
  readonly lostFiles = signal(0);
  /** The room's former code, once the relay has been found to have lost what this device sent. */
  readonly lostFormer = signal<string | undefined>(undefined);
  /** Awaited after catching up, before anything is sent. It is told if the relay has lost this device's part. */
  beforeSending: (isLost: boolean) => Promise<void> = () => Promise.resolve();

  protected readonly topics: Topics;
  protected readonly replica: Replica;
  protected readonly older: OlderEntries;
  protected readonly downloads: Downloads;
  protected readonly outbox: Outbox;
  protected readonly stops: (() => void)[] = [];
  private readonly purpose: ReadonlySignal<string | undefined>;
  private readonly presence: Presence;
  private readonly connection: Connection;
  private readonly inbox: Inbox;
  private readonly lastRefusal = signal<Refusal | undefined>(undefined);
  private readonly isHidden = signal(false);
  /** Rises when a connection begins or ends, so that work for an earlier one stops. */
  private round = 0;

  constructor(url: string, replica: Replica, older: OlderEntries, purpose: Exchange['purpose']) {
    const { topics, device } = replica;
    this.device = device.identity.id;
    this.topics = topics;
    this.replica = replica;
    this.older = older;
    this.purpose = purpose;
    this.presence = new Presence(topics, device.identity);
    this.connection = new Connection(url, {
      filters: () => this.filters(),
      willTopic: this.presence.topic,
      echoTopic: `${topics.root}echo/${newId()}`,
      isResting: () => this.isHidden.peek() && this.delivered.peek(),
      online: () => this.cameOnline(),
      offline: (refusal) => this.wentOffline(refusal),
      message: (topic, bytes) => this.receive(topic, bytes),
    });
    this.downloads = new Downloads(topics, this.connection, this.device, this.isSomeoneSending);
    this.inbox = new Inbox(replica, this.downloads);
    const carries = computed(() => CARRYING_PURPOSES.includes(purpose.value ?? ''));
    this.outbox = new Outbox(replica, this.inbox, this.connection, {
      carries,
      present: this.presence.devices,
      isHidden: this.isHidden,
    });
    this.status = this.connection.status;
    this.present = this.presence.devices;
    this.kept = replica.kept;
    this.delivered = this.outbox.delivered;
    this.isSettled = this.outbox.isEmpty;
    this.refusal = computed(
      () => this.lastRefusal.value && refused(this.lastRefusal.value).problem,
    );
    this.stops.push(
      this.outbox.keepSending(),
      effect(() => void (this.isAccepted() && (this.lastRefusal.value = undefined))),
      when(
        () => this.presence.hasOlder.value,
        () => this.greetOlder(),
      ),
      when(
        () => this.outbox.uploads.lost.value,
        () => this.settleLostFile(),
      ),
    );
  }

  /** Settles once `fact` is true, such as `caughtUp`, or the relay is found to be out of reach. */
  waitFor(fact: ReadonlySignal<boolean>): Promise<void> {
    return until(() => fact.value || this.status.value === 'offline');
  }

  /** A hidden tab keeps its connection, for its title, but shows as away and sets no timers. */
  setHidden(isHidden: boolean): void {
    if (isHidden === this.isHidden.peek()) return;
    this.isHidden.value = isHidden;
    if (isHidden) this.presence.leave();
    else if (this.status.peek() === 'online') this.greet();
    else if (this.status.peek() === 'offline') this.reconnect();
  }

  /** Takes all that a device wrote off the relay and out of this copy. */
  eraseDevice(device: string): void {
    const snapshot = this.replica.snapshots.peek().get(device);
    const files = snapshot ? [...pageFiles(snapshot.pages), ...filesIn(snapshot)] : [];
    const topics = NOTES.map((note) => this.topics.state(device, note));
    void this.outbox.uploads.answerFor(files, topics);
    this.inbox.abandon((other) => other === device);
    this.replica.drop(device);
  }

  /** The relay shows a head of that device's whose pages have not come. */
  isUnread(device: string): boolean {
    const head = this.inbox.headOf(device);
    return device !== this.device && head !== undefined && this.replica.isNews(head);
  }

  /** Connects afresh, as when the network has changed or the device has slept. */
  reconnect(): void {
    this.connection.reconnect();
  }

  close(): void {
    for (const stop of this.stops.splice(0)) stop();
    this.downloads.close();
    this.connection.close();
    this.replica.close();
  }

  /** A family's entries of format 2 are fetched once. A pupil's may come on any day. */
  private filters(): string[] {
    const isRead = this.replica.sent.peek().hasReadOlder && this.purpose.peek() === 'family';
    return ['state/#', 'here/#', ...(isRead ? [] : ['entry/#'])].map(
      (one) => this.topics.root + one,
    );
  }

  private isAccepted(): boolean {
    const isOfStorage = STORAGE_REFUSALS.includes(this.lastRefusal.value ?? 'topic');
    return this.caughtUp.value && (!isOfStorage || this.delivered.value);
  }

  private greet(): void {
    this.presence.start(
      (topic, bytes) => void this.connection.publish(topic, bytes, { retain: false }),
    );
  }

  private greetOlder(): void {
    void this.connection.subscribe([`${this.topics.root}entry/#`]);
    const topic = this.topics.olderEntry(this.device, 'update');
    void this.connection.publish(topic, PLEASE_UPDATE, { retain: false });
  }

  /** Storage was full and the page was reloaded. Unless the relay has the file, its entry must go. */
  private async settleLostFile(): Promise<void> {
    const { uploads } = this.outbox;
    const [file, stop] = [uploads.lost.peek() as FileRef, new AbortController()];
    const options = { signal: stop.signal, onMissing: () => stop.abort() };
    if (await this.downloads.download(file, options))
      await uploads.note([[file, pieceCount(file)]]);
    else if (this.stops.length > 0) {
      for (const entry of this.replica.own.peek()?.entries.values() ?? []) {
        if (entry.file?.digest === file.digest) this.replica.write({ name: entry.name });
      }
      if (!file.media) this.lostFiles.value++;
      const { drafts, own, sendable } = this.replica;
      await until(() => drafts.value.size === 0 && own.value === sendable.value);
    }
    uploads.lost.value = undefined;
  }

  private cameOnline(): void {
    if (!this.isHidden.peek()) this.greet();
    this.downloads.wake();
    this.outbox.uploads.forgetLacking();
    void this.catchUp();
  }

  private wentOffline(refusal: Refusal | undefined): void {
    this.round++;
    this.caughtUp.value = false;
    this.outbox.setOpen(false);
    this.presence.stop();
    this.inbox.forgetRelay();
    if (refusal) this.lastRefusal.value = refusal;
    if (refusal && STORAGE_REFUSALS.includes(refusal)) this.outbox.uploads.noteFull();
  }

  private async catchUp(): Promise<void> {
    const round = ++this.round;
    this.outbox.setOpen(false);
    if (!(await this.connection.echo())) return;
    this.inbox.abandon((device) => !this.inbox.shows(device));
    await this.waitFor(this.inbox.isIdle);
    if (round !== this.round) return;
    const { former, hasReadOlder } = this.replica.sent.peek();
    const version = this.replica.sentVersion.peek();
    const isLost = (this.inbox.headOf(this.device)?.version ?? -1) < version;
    if (isLost) void this.outbox.uploads.noteLost();
    if (isLost && version > 0) this.lostFormer.value = former;
    if (!hasReadOlder && this.purpose.peek() === 'family') {
      void this.replica.changeSent((sent) => ({ ...sent, hasReadOlder: true }));
    }
    this.dropErased();
    this.caughtUp.value = true;
    await this.beforeSending(isLost && version > 0);
    if (round !== this.round) return;
    this.outbox.setOpen(true);
    this.outbox.repeatRecent();
  }

  private dropErased(): void {
    if (CARRYING_PURPOSES.includes(this.purpose.peek() ?? '')) return;
    for (const device of this.replica.snapshots.peek().keys()) {
      if (device !== this.device && !this.inbox.shows(device)) this.replica.drop(device);
    }
  }

  private receive(topic: string, bytes: Uint8Array): void {
    const [kind, , note] = this.topics.levelsOf(topic);
    if (kind === 'piece' || kind === 'file') return this.downloads.receive(topic, bytes);
    if (kind === 'here') {
      if (this.presence.receive(topic, bytes)) this.outbox.repeatRecent();
      return;
    }
    if (this.replica.sent.peek().erased.includes(topic)) return;
    const fault = (kind === 'entry' ? this.older : this.inbox).receive(topic, bytes);
    if (fault && this.setAside.peek() !== 'newer') this.setAside.value = fault;
    if (bytes.length > 0) return;
    if (note === 'sending') this.downloads.wake();
    if (note === 'head' && this.caughtUp.peek()) this.lose(topic);
  }

  /** A head has been cleared while this device was connected. */
  private lose(topic: string): void {
    const isOwn = topic === this.topics.state(this.device, 'head');
    if (isOwn && this.replica.own.peek()) void this.catchUp();
    this.inbox.abandon((device) => !this.inbox.shows(device));
    this.dropErased();
  }
}
