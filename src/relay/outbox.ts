import type { Connection } from './connection.ts';
import { hasLapsed, type HeldEntry } from './device.ts';
import type { Files } from './files.ts';
import type { Replica } from './replica.ts';

/** A cluster can lose messages between its nodes when a node fails or a device connects. */
const RECENT_MILLIS = 15_000;

/** Sends this device's entries until the relay has the latest of each. */
export class Outbox {
  private readonly replica: Replica;
  private readonly connection: Connection;
  private readonly files: Files;
  private readonly sending = new Set<string>();
  /** The stamp of what the relay has shown on each topic, on this connection. */
  private readonly onRelay = new Map<string, string>();
  private readonly deliveredAt = new Map<string, number>();

  constructor(replica: Replica, connection: Connection, files: Files) {
    this.replica = replica;
    this.connection = connection;
    this.files = files;
  }

  /** True if it is the first message on that topic. */
  noteOnRelay(topic: string, stamp: string): boolean {
    const isFirst = !this.onRelay.has(topic);
    this.onRelay.set(topic, stamp);
    return isFirst;
  }

  forgetRelay(): void {
    this.onRelay.clear();
  }

  sendUnsent(): void {
    for (const { topic, unsent } of this.replica.own()) if (unsent) void this.send(topic);
  }

  /** Sends what a relay that was wiped or restored has lost, and clears what has lapsed. */
  repair(): void {
    for (const entry of this.replica.own()) {
      const isLost = this.onRelay.get(entry.topic) !== entry.stamp;
      if (isLost || hasLapsed(entry)) void this.send(entry.topic);
    }
  }

  repeatRecent(): void {
    for (const [topic, at] of this.deliveredAt) {
      const { sealed, stamp } = this.replica.get(topic) ?? {};
      // An entry that the relay lacks is left to `repair`, which sends its file too.
      const isOnRelay = this.onRelay.get(topic) === stamp;
      if (Date.now() - at > RECENT_MILLIS) this.deliveredAt.delete(topic);
      else if (sealed && isOnRelay) void this.connection.publish(topic, sealed);
    }
  }

  /** Versions that are written while one is in flight go as one: the last. */
  private async send(topic: string): Promise<void> {
    if (this.sending.has(topic) || this.connection.status.peek() !== 'online') return;
    this.sending.add(topic);
    const entry = await this.replica.stored(topic);
    if (entry?.sealed && (await this.publish(entry, entry.sealed))) {
      this.onRelay.set(topic, entry.stamp);
      if (entry.unsent) this.deliveredAt.set(topic, Date.now());
      this.replica.markDelivered(entry);
    }
    this.sending.delete(topic);
    if (this.replica.get(topic)?.unsent) await this.send(topic);
  }

  /** The pieces go first, so that whoever sees an entry can fetch its file. */
  private async publish(entry: HeldEntry, sealed: Uint8Array): Promise<boolean> {
    const lapsed = hasLapsed(entry);
    const file = entry.file && !lapsed ? await this.replica.fileOf(entry) : undefined;
    if (!(await this.files.upload(entry, file))) return false;
    return this.connection.publish(entry.topic, lapsed ? new Uint8Array() : sealed);
  }
}
