import { signal } from '@preact/signals';
import * as v from 'valibot';
import { bodySchema, hasLapsed, type Device, type HeldEntry } from './device.ts';
import { pieceCount } from './files.ts';
import { digestOf, seal, unseal, type Fault } from './seal.ts';
import type { Topics } from './topics.ts';

function isLater(entry: HeldEntry, held: HeldEntry | undefined): boolean {
  if (!held || hasLapsed(held)) return true;
  return entry.version === held.version ? entry.stamp > held.stamp : entry.version > held.version;
}

/**
 * This device's copy of a room: the highest version of each entry. So messages that come twice,
 * late or out of order change nothing. Its other tabs share the copy.
 */
export class Replica {
  /** Rises at every change. */
  readonly revision = signal(0);
  /** Every entry written here is on the disk. */
  readonly kept = signal(true);
  readonly topics: Topics;
  private readonly device: Device;
  private readonly entries = new Map<string, HeldEntry>();
  private readonly unsentFiles = new Map<string, Uint8Array>();
  private readonly storing = new Map<string, Promise<void>>();
  private otherTabs: BroadcastChannel | undefined;

  constructor(device: Device, topics: Topics) {
    this.device = device;
    this.topics = topics;
    this.otherTabs = new BroadcastChannel(`${device.name}/${topics.root}`);
    this.otherTabs.onmessage = ({ data }: MessageEvent<HeldEntry>) => this.adopt(data);
  }

  async load(): Promise<void> {
    for (const entry of await this.device.entries(this.topics.root)) {
      if (hasLapsed(entry) && !entry.sealed) void this.device.drop(entry.topic);
      else this.adopt(entry);
    }
  }

  get(topic: string): HeldEntry | undefined {
    return this.entries.get(topic);
  }

  /** Reading this in a component or an effect follows the room. */
  all(): HeldEntry[] {
    void this.revision.value;
    return [...this.entries.values()];
  }

  own(): HeldEntry[] {
    return [...this.entries.values()].filter(({ sealed }) => sealed);
  }

  /** An entry once it is on the disk. Nothing is sent sooner, so the device has all that it sent. */
  async stored(topic: string): Promise<HeldEntry | undefined> {
    while (this.storing.has(topic)) await this.storing.get(topic);
    return this.entries.get(topic);
  }

  async fileOf({ topic }: HeldEntry): Promise<Uint8Array | undefined> {
    return this.unsentFiles.get(topic) ?? this.device.file(topic);
  }

  /** The next version of one of this device's entries, not yet written. */
  draft(name: string, content: Pick<HeldEntry, 'value' | 'until' | 'file'>): HeldEntry {
    const { identity } = this.device;
    const topic = this.topics.entry(identity.id, name);
    const base = this.entries.get(topic);
    // A first version is numbered from the clock, so that it beats older ones that only other
    // devices still hold.
    const body = {
      name,
      version: base ? base.version + 1 : Date.now(),
      at: Date.now(),
      ...content,
    };
    const sealed = seal(this.topics.key, identity, topic, body);
    const pieces = Math.max(pieceCount(content), base?.pieces ?? 0);
    const stamp = digestOf(sealed);
    return { ...body, topic, device: identity.id, stamp, sealed, pieces, unsent: true };
  }

  /** It is readable at once. If another tab replaced the same version first, that tab's is kept. */
  write(entry: HeldEntry, file?: Uint8Array): void {
    const { topic } = entry;
    const base = this.entries.get(topic);
    if (file) this.unsentFiles.set(topic, file);
    const storing = this.device.replace(base, entry, file).then((rival) => {
      if (this.storing.get(topic) === storing) this.storing.delete(topic);
      this.kept.value = this.storing.size === 0;
      if (rival) this.show(rival);
      else this.otherTabs?.postMessage(entry);
    });
    this.storing.set(topic, storing);
    this.kept.value = false;
    this.show(entry);
  }

  markDelivered(entry: HeldEntry): void {
    if (this.entries.get(entry.topic)?.stamp !== entry.stamp) return;
    this.unsentFiles.delete(entry.topic);
    if (hasLapsed(entry)) {
      this.drop(entry.topic);
    } else if (entry.unsent) {
      const delivered = { ...entry, unsent: false, pieces: pieceCount(entry) };
      void this.device.keep(delivered);
      this.otherTabs?.postMessage(delivered);
      this.show(delivered);
    }
  }

  drop(topic: string): void {
    this.entries.delete(topic);
    this.revision.value = this.revision.peek() + 1;
    void this.device.drop(topic);
  }

  /** Takes in a message from the relay, or says why it is set aside. */
  receive(topic: string, stamp: string, sealed: Uint8Array): Fault | undefined {
    if (this.entries.get(topic)?.stamp === stamp) return undefined;
    const opened = unseal(this.topics.key, topic, sealed);
    if (typeof opened === 'string') return opened;
    const { success, output } = v.safeParse(bodySchema, opened.json);
    if (!success || topic !== this.topics.entry(opened.author, output.name)) return 'damaged';
    const isOwn = opened.author === this.device.identity.id;
    const own = isOwn && { sealed, pieces: pieceCount(output) };
    const entry = { ...output, topic, device: opened.author, stamp, ...own };
    if (this.adopt(entry)) void this.device.keep(entry);
    return undefined;
  }

  close(): void {
    this.otherTabs?.close();
    this.otherTabs = undefined;
  }

  private adopt(entry: HeldEntry): boolean {
    const held = this.entries.get(entry.topic);
    const isReceipt = held?.stamp === entry.stamp && held.unsent && !entry.unsent;
    if (!isReceipt && !isLater(entry, held)) return false;
    this.show(entry);
    return true;
  }

  private show(entry: HeldEntry): void {
    this.entries.set(entry.topic, entry);
    this.revision.value = this.revision.peek() + 1;
  }
}
