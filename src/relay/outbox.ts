// The outbox is no queue. It is the difference between what this device holds, which is stored, and
// what it knows the relay to hold. So any tab can send it, and sending it twice does no harm.
import { computed, effect, signal, untracked, type ReadonlySignal } from '@preact/signals';
import type { Connection } from './connection.ts';
import { filesIn, type Head, type Snapshot } from './heads.ts';
import type { Inbox } from './inbox.ts';
import type { Replica } from './replica.ts';
import { encrypt } from './seal.ts';
import type { Note, Topics } from './topics.ts';
import { Uploads, type Job } from './uploads.ts';

/** A cluster can lose messages between its nodes when a node fails or a device connects. */
const RECENT_MILLIS = 15_000;
/** A cluster that is losing a node may time out in storing a message, and acknowledge it anyway. */
const DOUBTFUL_MILLIS = 3000;
/** What every device would send at the same moment waits up to this long for each device there is. */
const CROWD_MILLIS = 100;

interface Manner {
  /** This device sends the other devices' heads too, if the relay lacks them. */
  readonly carries: ReadonlySignal<boolean>;
  readonly present: ReadonlySignal<ReadonlySet<string>>;
  readonly isHidden: ReadonlySignal<boolean>;
}

export class Outbox {
  /** The relay has acknowledged all that this device wrote, and cleared all that it erased. */
  readonly delivered = computed(() => {
    const { drafts, own, sent, sentVersion } = this.replica;
    const isHeadSent = (own.value?.head.version ?? 0) <= sentVersion.value;
    const isFiled = filesIn(own.value).every((file) => this.uploads.isSent(file));
    return drafts.value.size === 0 && isHeadSent && isFiled && sent.value.erased.length === 0;
  });
  /** Nothing is left to do, not even to clear the files that nothing names any more. */
  readonly isEmpty = computed(
    () =>
      this.delivered.value &&
      !this.isTidying.value &&
      !this.carryWait.value &&
      this.uploads.unnamed.value.length === 0,
  );
  readonly uploads: Uploads;
  private readonly manner: Manner;
  private readonly replica: Replica;
  private readonly topics: Topics;
  private readonly inbox: Inbox;
  private readonly connection: Connection;
  private readonly isTidying = signal(false);
  private isOpen = false;
  private isSendingHead = false;
  private sentAt = -Infinity;
  private repeat: ReturnType<typeof setTimeout> | undefined;
  private readonly carryWait = signal<ReturnType<typeof setTimeout> | undefined>(undefined);
  /** It has waited its turn to send other devices' heads. */
  private mayCarry = false;

  constructor(replica: Replica, inbox: Inbox, connection: Connection, manner: Manner) {
    this.replica = replica;
    this.topics = replica.topics;
    this.inbox = inbox;
    this.connection = connection;
    this.manner = manner;
    this.uploads = new Uploads(replica, inbox, connection);
  }

  /** Nothing is sent until the relay has been heard out, since that may change what there is to send. */
  setOpen(isOpen: boolean): void {
    this.isOpen = isOpen;
    for (const timer of [this.repeat, this.carryWait.peek()]) clearTimeout(timer);
    [this.repeat, this.carryWait.value, this.mayCarry] = [undefined, undefined, false];
    this.send();
  }

  /** Sends whenever either side of the difference changes, until what it returns is called. */
  keepSending(): () => void {
    const { replica, inbox, manner } = this;
    const sides = [
      replica.sendable,
      replica.snapshots,
      replica.sent,
      manner.isHidden,
      manner.carries,
      this.uploads.lost,
    ];
    return effect(() => {
      for (const side of [...sides, inbox.heads, inbox.wants, inbox.isIdle, manner.present])
        void side.value;
      untracked(() => queueMicrotask(() => this.send()));
    });
  }

  /** One repeat serves all who have arrived since the last. */
  repeatRecent(): void {
    if (!this.isOpen || performance.now() - this.sentAt > RECENT_MILLIS) return;
    this.repeat ??= setTimeout(() => {
      this.repeat = undefined;
      const own = this.replica.sendable.peek();
      if (own && this.isOnRelay(own)) void this.publish(own, 'head');
    }, this.crowdMillis);
  }

  private get crowdMillis(): number {
    return CROWD_MILLIS * this.replica.snapshots.peek().size;
  }

  private get device(): string {
    return this.replica.device.identity.id;
  }

  /** The head goes apart from the files, so that a move never waits for a set. */
  private send(): void {
    void this.sendHead();
    void this.sendTheRest();
  }

  /** The relay shows a head of this device's that this tab is about to take in. */
  private isBehind({ head }: Snapshot): boolean {
    const shown = this.inbox.headOf(this.device);
    if (!shown || shown.stamp === head.stamp) return false;
    if (this.replica.isStray(shown)) return !this.inbox.isIdle.peek();
    // Two tabs' heads may have one version, and then one must give way.
    return shown.version === head.version ? shown.stamp > head.stamp : shown.version > head.version;
  }

  private isOnRelay({ head }: Snapshot): boolean {
    return this.inbox.headOf(head.device)?.stamp === head.stamp;
  }

  private async sendHead(): Promise<void> {
    if (this.isSendingHead) return;
    this.isSendingHead = true;
    for (let own; this.isOpen && (own = this.replica.sendable.peek());) {
      if (this.isBehind(own) || (this.uploads.isRelayFull && this.nextClearing())) break;
      if (!this.isOnRelay(own)) {
        if (this.uploads.unsent(own).length > 0) void this.markSending(true);
        if (!(await this.publish(own, 'head'))) break;
        this.sentAt = performance.now();
        this.uploads.isRelayFull = false;
        if (!this.isOnRelay(own)) continue;
      }
      this.replica.noteAcknowledged(own.head.version);
      if (own === this.replica.sendable.peek()) break;
    }
    this.isSendingHead = false;
    void this.sendTheRest();
  }

  /** The pages go first, so that whoever sees a head can read it. */
  private async publish({ head, pages }: Snapshot, note: Note): Promise<boolean> {
    const topic = this.topics.state(head.device, note);
    if (!(await this.uploads.sendPages(pages))) return false;
    // A part that has been erased meanwhile would come back without its pages.
    if (!this.replica.snapshots.peek().has(head.device)) return false;
    const [since, sealed] = [performance.now(), encrypt(this.topics.key, topic, head.signed)];
    if (!(await this.connection.publish(topic, sealed))) return false;
    if (performance.now() - since > DOUBTFUL_MILLIS) return this.readBack(topic);
    this.inbox.note(topic, head);
    return true;
  }

  /** Has the inbox note what the relay really holds there. False if the connection was lost. */
  private async readBack(topic: string): Promise<boolean> {
    this.inbox.note(topic, undefined);
    const isAnswered = (await this.connection.subscribe([topic])) && (await this.connection.echo());
    void this.connection.unsubscribe([topic]);
    return isAnswered;
  }

  private async markSending(isSending: boolean): Promise<boolean> {
    const topic = this.topics.state(this.device, 'sending');
    if (this.inbox.sending.peek().has(topic) === isSending) return true;
    const mark = new Uint8Array(Number(isSending));
    this.inbox.receive(topic, mark);
    return this.connection.publish(topic, mark);
  }

  private async sendTheRest(): Promise<void> {
    if (this.isTidying.peek()) return;
    for (let job; this.isOpen && (job = this.nextJob());) {
      this.isTidying.value = true;
      if (!(await job())) break;
    }
    this.isTidying.value = false;
  }

  /** Clearing comes first, since it makes room. */
  private nextJob(): Job | undefined {
    const { uploads, replica } = this;
    const own = replica.sendable.peek();
    const clearing = this.nextClearing();
    if (clearing || (own && !this.isOnRelay(own))) return clearing;
    const carried = this.nextToCarry();
    if (carried) return () => this.publish(carried, 'copy');
    // Two tabs would send every piece twice.
    const isLeftToOthers = this.manner.isHidden.peek() && !replica.hasFiled;
    const send = uploads.wanted() ?? (isLeftToOthers ? undefined : uploads.next(own));
    if (send) return async () => (await this.markSending(true)) && send();
    const copy = this.topics.state(this.device, 'copy');
    if (own && this.inbox.heads.peek().has(copy) && this.inbox.isIdle.peek()) {
      return () => (this.inbox.note(copy, undefined), this.connection.clear(copy));
    }
    const isMarked = this.inbox.sending.peek().has(this.topics.state(this.device, 'sending'));
    return isMarked && uploads.unsent(own).length === 0 ? () => this.markSending(false) : undefined;
  }

  /** What the relay's head of this device's still names stays, unless it leaves no room for the next. */
  private nextClearing(): Job | undefined {
    const { uploads, replica } = this;
    const own = replica.sendable.peek();
    const isFree = !own || uploads.isRelayFull;
    // Entries of format 2 stay until the first head has taken their place.
    if (replica.sent.peek().erased.length > 0 && (isFree || replica.sentVersion.peek() > 0)) {
      return () => uploads.clearErased();
    }
    const isDue = (isFree || this.isOnRelay(own)) && this.inbox.isIdle.peek();
    return isDue && uploads.unnamed.peek().length > 0 ? () => uploads.eraseUnnamed() : undefined;
  }

  /** Each device waits a different time and starts somewhere else, so that few send the same head. */
  private nextToCarry(): Snapshot | undefined {
    if (!this.manner.carries.peek() || this.carryWait.peek()) return undefined;
    const lost = [...this.replica.snapshots.peek().values()].filter((one) => this.isLost(one));
    if (lost.length === 0) this.mayCarry = false;
    else if (this.mayCarry) return lost[Math.floor(Math.random() * lost.length)];
    else {
      const carry = (): void => {
        [this.carryWait.value, this.mayCarry] = [undefined, true];
        this.send();
      };
      this.carryWait.value = setTimeout(carry, Math.random() * this.crowdMillis);
    }
    return undefined;
  }

  /**
   * A device that is here sends its own, unless it has forgotten the room and gone on from an older
   * copy. A head that is too new to read is not lost.
   */
  private isLost({ head }: Snapshot): boolean {
    const { device, stamp, version } = head;
    const isAboutToSend = this.manner.present.peek().has(device) && !this.inbox.headOf(device);
    if (device === this.device || isAboutToSend) return false;
    const isAsNew = (shown: Head | undefined): boolean =>
      shown !== undefined &&
      (shown.stamp === stamp || shown.version > version || this.replica.isNews(shown));
    if (isAsNew(this.inbox.headOf(device)) || isAsNew(this.inbox.headOf(device, 'copy')))
      return false;
    return !this.inbox.newer.has(this.topics.state(device, 'head'));
  }
}
