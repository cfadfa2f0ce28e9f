// Format 2 signed each entry by itself, and kept it under a topic of its own. A device moves its own
// such entries into its head, and reads another's until that device has done the same.
import { signal } from '@preact/signals';
import * as v from 'valibot';
import { persistNow } from '../data/writes.ts';
import { until } from '../platform/watching.ts';
import type { OlderEntry } from './device.ts';
import { fileSchema } from './heads.ts';
import { pieceCount, pieceTopic } from './pieces.ts';
import type { Replica } from './replica.ts';
import { digestOf, unseal, type Fault } from './seal.ts';

const bodySchema = v.object({
  name: v.string(),
  version: v.number(),
  at: v.number(),
  value: v.optional(v.unknown()),
  file: v.optional(fileSchema),
});

/** A device of format 2 takes this for a message from a newer Parlour, and asks to be updated. */
export const PLEASE_UPDATE = Uint8Array.of(2);

export class OlderEntries {
  /** Other devices', by topic. */
  readonly entries = signal<ReadonlyMap<string, OlderEntry>>(new Map());
  private readonly replica: Replica;
  /** A device of format 2 that is running sends again whatever is cleared, so each is cleared once. */
  private readonly erasedStamps = new Set<string>();

  constructor(replica: Replica) {
    this.replica = replica;
  }

  async load(): Promise<void> {
    const { device, topics } = this.replica;
    const all = await device.olderEntries(topics.root);
    const others = all.filter((entry) => entry.device !== device.identity.id);
    this.entries.value = new Map(others.map((entry) => [entry.topic, entry]));
    this.forget((entry) => this.replica.snapshots.peek().has(entry.device));
    await this.adopt(all.filter((entry) => entry.device === device.identity.id));
  }

  /** Deletes entries from this device's copy only. */
  forget(isUnwanted: (entry: OlderEntry) => boolean): void {
    const all = [...this.entries.peek()];
    const unwanted = all.filter(([, entry]) => isUnwanted(entry));
    if (unwanted.length === 0) return;
    this.entries.value = new Map(all.filter(([, entry]) => !isUnwanted(entry)));
    for (const [topic] of unwanted) void this.replica.device.dropOlder(topic);
  }

  /** Takes in a message under `entry/`, or says why it is set aside. */
  receive(topic: string, sealed: Uint8Array): Fault | undefined {
    const { device, topics, sent } = this.replica;
    const [held, stamp] = [this.entries.peek().get(topic), digestOf(sealed)];
    const isKnown =
      held?.stamp === stamp || this.erasedStamps.has(stamp) || sent.peek().erased.includes(topic);
    if (isKnown || sealed.length <= PLEASE_UPDATE.length) return undefined;
    const opened = unseal(topics.key, topic, sealed);
    if (typeof opened === 'string') return opened;
    const { success, output } = v.safeParse(bodySchema, opened.json);
    if (!success || topic !== topics.olderEntry(opened.author, output.name)) return 'damaged';
    const entry = { ...output, topic, stamp, device: opened.author };
    if (entry.device === device.identity.id) void this.adopt([entry]);
    else if (!held || entry.version > held.version) this.keep(entry);
    return undefined;
  }

  keep(entry: OlderEntry): void {
    this.entries.value = new Map(this.entries.peek()).set(entry.topic, entry);
    const { device } = this.replica;
    // A family's are fetched only once, so a failure to store one is retried.
    void persistNow(`${device.name}/${entry.topic}`, async () => {
      if (this.entries.peek().get(entry.topic) === entry) await device.keepOlder(entry);
    });
  }

  /** Deletes entries and their files, here and on the relay. */
  async erase(entries: readonly OlderEntry[]): Promise<void> {
    const { device, topics } = this.replica;
    const erased = entries.flatMap(({ topic, file, pieces = 0 }) => {
      const source = { digest: '', bytes: 0, ...file, olderTopic: topic };
      const indexes = [...Array(Math.max(pieces, file ? pieceCount(source) : 0)).keys()];
      return [topic, ...indexes.map((index) => pieceTopic(topics, source, index))];
    });
    for (const { stamp } of entries) this.erasedStamps.add(stamp);
    const kept = [...this.entries.peek()].filter(([topic]) => !erased.includes(topic));
    this.entries.value = new Map(kept);
    await this.replica.changeSent((sent) => ({ ...sent, erased: [...sent.erased, ...erased] }));
    for (const { topic } of entries) await device.dropOlder(topic);
  }

  /** The old copy goes only once the new one is on the disk. */
  private async adopt(entries: readonly OlderEntry[]): Promise<void> {
    const { replica } = this;
    if (entries.length === 0) return;
    const reading = entries.map(async ({ file, topic }) => file && replica.device.file(topic));
    const files = await Promise.all(reading);
    for (const [index, { name, value, file, at }] of entries.entries()) {
      // A tab of format 2 may still be open on this device, and go on writing.
      const isLacking =
        value !== undefined && at > (replica.own.peek()?.entries.get(name)?.at ?? -1);
      if (isLacking && (!file || files[index])) replica.write({ name, value, file }, files[index]);
    }
    void until(() => replica.kept.value).then(() => this.erase(entries));
  }
}
