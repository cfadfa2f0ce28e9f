import { computed, effect, signal, untracked, type ReadonlySignal } from '@preact/signals';
import * as v from 'valibot';
import { RELAY_LIMITS, refused } from '../engine/relay.ts';
import { fail, ok, type Result } from '../engine/result.ts';
import { newId } from '../platform/chance.ts';
import { until } from '../platform/watching.ts';
import { makeRoomCode } from './code.ts';
import type { Device } from './device.ts';
import { Entries, type RoomEntry } from './entries.ts';
import { Exchange } from './exchange.ts';
import type { DownloadOptions } from './files.ts';
import { refOf, type FileRef } from './heads.ts';
import { OlderEntries } from './older.ts';
import { isProof, proofOf, type Identity } from './seal.ts';
import { Replica } from './replica.ts';
import { Topics } from './topics.ts';

export type { RoomEntry } from './entries.ts';

/** The share of a room that files may fill. The rest is for moves and sealing. */
const FILES_SHARE = 0.97;

/** With a `key`, a player made the room. Without, the device that wrote this did. */
const makerSchema = v.object({
  salt: v.string(),
  purpose: v.string(),
  key: v.optional(v.string()),
});
const textSchema = v.string();

export type Making = v.InferOutput<typeof makerSchema>;

/**
 * A set of entries that every device with the code can read, and only an entry's author can
 * change. It works offline, and keeps sending until the relay has everything. What it reads can be
 * followed from a component or an effect.
 */
export class Room extends Exchange {
  readonly code: string;
  /** Who made the room and what for. `undefined` once caught up means that the code is wrong. */
  readonly maker: ReadonlySignal<{ readonly id: string; readonly purpose: string } | undefined>;
  /** The ids of the devices that have written here. */
  readonly devices = computed(() => [...this.replica.snapshots.value.keys()]);
  private readonly entries: Entries;
  private readonly proofs = new Map<string, boolean>();

  private constructor(url: string, code: string, replica: Replica, older: OlderEntries) {
    const purpose = signal<string | undefined>(undefined);
    super(url, replica, older, purpose);
    this.code = code;
    this.entries = new Entries(replica, older, this.outbox.uploads);
    const claim = computed(() =>
      this.read('maker', makerSchema).find(
        ({ device, value }) => makeRoomCode(value.key ?? device, value.salt) === code,
      ),
    );
    this.maker = computed(() => {
      const made = claim.value;
      return made && { id: made.value.key ?? made.device, purpose: made.value.purpose };
    });
    this.stops.push(effect(() => void (purpose.value = this.maker.value?.purpose)));
  }

  /** Settles with what the device holds of the room, without waiting for the relay. */
  static async open(device: Device, url: string, code: string): Promise<Room> {
    const replica = new Replica(device, new Topics(await device.keysFor(code)));
    const older = new OlderEntries(replica);
    await replica.load();
    await older.load();
    return new Room(url, code, replica, older);
  }

  /** The code of a new room, and its entry `maker`. `purpose` tells whoever joins what it is for. */
  static plan(device: Device, making: Partial<Making> & { purpose: string }): [string, Making] {
    const { salt = newId(), key } = making;
    return [makeRoomCode(key ?? device.identity.id, salt), { ...making, salt }];
  }

  /**
   * Every device's entries that have this name, or a name under it such as `name/7`, oldest
   * first. A value that does not fit the schema is left out.
   */
  read<T>(name: string, schema: v.GenericSchema<unknown, T>): RoomEntry<T>[] {
    return this.entries.read(name, schema);
  }

  /**
   * Writes this device's entry of that name, unless it says just that already. Anything large goes
   * in `file`: bytes, or one of the device's photos or voices. It travels only to those who ask.
   */
  put(
    name: string,
    value: unknown,
    { file }: { readonly file?: Uint8Array | Required<FileRef> } = {},
  ): Result<void> {
    const json = JSON.stringify(value);
    const [ref, bytes] = file instanceof Uint8Array ? [refOf(file), file] : [file, undefined];
    const held = this.entries.own(name);
    if (JSON.stringify(held?.value) === json && held?.file?.digest === ref?.digest)
      return ok(undefined);
    if (json.length > RELAY_LIMITS.messageBytes) return refused('messageBytes');
    if (ref && this.entries.bytesWith(name, ref) > RELAY_LIMITS.roomBytes * FILES_SHARE) {
      return refused('roomBytes');
    }
    this.replica.write({ name, value: JSON.parse(json), file: ref }, bytes);
    if (!this.hasWritten) void this.replica.changeSent((sent) => ({ ...sent, hasWritten: true }));
    return ok(undefined);
  }

  /** Whether this copy has been in use. One that was forgotten and fetched again has not. */
  get hasWritten(): boolean {
    return this.replica.sent.peek().hasWritten === true;
  }

  /** Takes back one of this device's entries, and its file. */
  remove(name: string): void {
    if (this.entries.own(name)) this.replica.write({ name });
  }

  /** Takes back all of this device's entries but those with these names. */
  removeAllBut(...names: readonly string[]): void {
    for (const name of this.entries.ownNames()) if (!names.includes(name)) this.remove(name);
  }

  /** Changes whenever that device writes anything. */
  stampOf(device: string): string | undefined {
    return this.replica.snapshots.value.get(device)?.head.stamp;
  }

  /** Shows the room that this device holds a key, such as a player's. */
  prove(key: Identity): void {
    this.put(`key/${key.id}`, proofOf(key, this.device));
  }

  holds(device: string, key: string): boolean {
    const proof = this.read(`key/${key}`, textSchema).find((one) => one.device === device)?.value;
    if (proof === undefined) return false;
    const name = [device, key, proof].join();
    if (!this.proofs.has(name)) this.proofs.set(name, isProof(proof, key, device));
    return this.proofs.get(name) === true;
  }

  /** An entry's file. It waits through any loss of the connection, until it is ended or taken back. */
  async download(
    entry: RoomEntry<unknown>,
    options: DownloadOptions = {},
  ): Promise<Result<Uint8Array>> {
    const source = computed(() => this.entries.fileOf(entry));
    const file = source.peek();
    if (!file) return fail('relay.problem.takenBack');
    const held = await this.replica.bytesOf(file);
    if (held) return ok(held);
    const changed = new AbortController();
    const end = (): void => changed.abort();
    const isSame = (): boolean => JSON.stringify(source.value) === JSON.stringify(file);
    const stop = effect(() => void (isSame() || untracked(end)));
    options.signal?.addEventListener('abort', end);
    if (options.signal?.aborted) end();
    const bytes = await this.downloads.download(file, { ...options, signal: changed.signal });
    options.signal?.removeEventListener('abort', end);
    stop();
    if (bytes) return ok(bytes);
    return isSame() || options.signal?.aborted
      ? fail('relay.problem.file')
      : this.download(entry, options);
  }

  /** Takes anyone's entry's file off the relay. Only its author can take back the entry itself. */
  erase(entry: RoomEntry<unknown>): void {
    const older = this.older.entries.peek().get(this.topics.olderEntry(entry.device, entry.name));
    if (older) void this.older.erase([older]);
    if (entry.device === this.device) this.remove(entry.name);
    else if (entry.file && !older) void this.outbox.uploads.erase([entry.file]);
  }

  /** The names of the entries that are held of devices of format 2. */
  olderNames(): string[] {
    return [...this.older.entries.peek().values()].map(({ name }) => name);
  }

  /** Lets go of some of those, which a device that never returns will not take back itself. */
  forgetOlder(isUnwanted: (name: string) => boolean): void {
    this.older.forget(({ name }) => isUnwanted(name));
  }

  /** Brings this device's entries to the room's new code, once, and with them everyone else's. */
  async moveTo(next: Room, { withOthers }: { readonly withOthers: boolean }): Promise<void> {
    if (this.replica.sent.peek().hasMoved) return;
    for (const name of this.entries.ownNames().filter((one) => !['maker', 'moved'].includes(one))) {
      const { value, file } = this.entries.own(name) ?? {};
      const bytes = file && (await this.replica.bytesOf(file));
      if (!next.entries.own(name)) next.put(name, value, bytes ? { file: bytes } : {});
    }
    for (const snapshot of withOthers ? this.replica.snapshots.peek().values() : []) {
      if (snapshot.head.device !== this.device) next.replica.take(snapshot);
    }
    for (const entry of withOthers ? this.older.entries.peek().values() : []) {
      next.older.keep({ ...entry, topic: next.topics.olderEntry(entry.device, entry.name) });
    }
    await until(() => next.kept.value);
    await this.replica.changeSent((sent) => ({ ...sent, hasMoved: true }));
  }

  /** If the relay loses this room, it has lost the way here from that one too. */
  comesFrom(former: string): Promise<void> {
    return this.replica.changeSent((sent) => ({ ...sent, former }));
  }

  /** Whether the device is to forget the room once nothing waits to be sent. */
  setLeaving(isLeaving: boolean): void {
    if (isLeaving === this.isLeaving.peek()) return;
    void this.replica.changeSent((sent) => ({ ...sent, isLeaving }));
  }

  /** Closes the room and deletes this device's copy, with whatever has not been delivered. */
  async forget(): Promise<void> {
    this.close();
    this.replica.discard();
    await this.replica.device.dropRoom(this.topics.root, this.code);
  }
}
