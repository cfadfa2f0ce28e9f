import { computed, effect, signal, type ReadonlySignal } from '@preact/signals';
import * as v from 'valibot';
import { DAY_MILLIS } from '../engine/day.ts';
import { MEGABYTE } from '../engine/limits.ts';
import { RELAY_LIMITS, type Refusal } from '../engine/relay.ts';
import { fail, ok, type Failure, type Problem, type Result } from '../engine/result.ts';
import { newId } from '../platform/chance.ts';
import { makeRoomCode } from './code.ts';
import { Connection } from './connection.ts';
import { hasLapsed, type Device } from './device.ts';
import { Files, type DownloadOptions } from './files.ts';
import { Outbox } from './outbox.ts';
import { Presence } from './presence.ts';
import { Replica } from './replica.ts';
import { fromBase64Url, toBase64Url } from '../engine/base64.ts';
import { digestOf, isSignedBy, sign, type Fault, type Identity } from './seal.ts';
import { Topics } from './topics.ts';

/** MQTT does not say when the last retained message has come, so a pause is taken to mean it. */
const QUIET_MILLIS = 700;
/** The share of a room that files may fill. The rest is for moves and sealing. */
const FILES_SHARE = 0.98;

const makerSchema = v.object({ salt: v.string(), purpose: v.string() });

/** A named JSON value that one device has written. */
export interface RoomEntry<T> {
  /** Its author's id, proved by their signature. */
  readonly device: string;
  readonly name: string;
  readonly value: T;
  /** When it was written, by its author's clock. */
  readonly at: number;
  /** False until the relay has acknowledged it. */
  readonly delivered: boolean;
}

function refused(refusal: Refusal): Failure {
  const { messageBytes, roomBytes, roomDevices } = RELAY_LIMITS;
  const code = ['messageBytes', 'roomBytes', 'roomDevices'].includes(refusal) ? refusal : 'relay';
  return fail(`relay.problem.${code}`, {
    kilobytes: messageBytes / 1024,
    megabytes: roomBytes / MEGABYTE,
    devices: roomDevices,
  });
}

/**
 * A set of entries that every device with the code can read, and only an entry's author can
 * change. It works offline, and keeps sending until the relay has everything. `read` and the
 * signals can be followed from a component or an effect.
 */
export class Room {
  readonly code: string;
  /** This device's id. */
  readonly device: string;
  readonly status: ReadonlySignal<'connecting' | 'online' | 'offline'>;
  /** The relay has sent all that it holds, as far as can be told. */
  readonly caughtUp = signal(false);
  /** The ids of the devices that are connected. */
  readonly present: ReadonlySignal<ReadonlySet<string>>;
  /** Everything that this device wrote would outlast a reload. */
  readonly kept: ReadonlySignal<boolean>;
  /** The relay has acknowledged everything that this device wrote. */
  readonly delivered: ReadonlySignal<boolean>;
  /** Who made the room and what for. `undefined` once caught up means that the code is wrong. */
  readonly maker: ReadonlySignal<{ readonly id: string; readonly purpose: string } | undefined>;
  /** The limit at which the built-in relay ended the last connection, if it did. */
  readonly refusal = signal<Problem | undefined>(undefined);
  /** Why a message was last set aside. */
  readonly setAside = signal<Fault | undefined>(undefined);

  private readonly storage: Device;
  private readonly topics: Topics;
  private readonly replica: Replica;
  private readonly presence: Presence;
  private readonly connection: Connection;
  private readonly files: Files;
  private readonly outbox: Outbox;
  /** The stamps of entries that are cleared from the relay whenever it shows them. */
  private readonly erased = new Set<string>();
  private quiet: ReturnType<typeof setTimeout> | undefined;

  private constructor(storage: Device, url: string, code: string, replica: Replica) {
    this.code = code;
    this.device = storage.identity.id;
    this.storage = storage;
    this.topics = replica.topics;
    this.replica = replica;
    this.presence = new Presence(this.topics, storage.identity);
    this.connection = new Connection(url, {
      filters: ['entry/#', 'here/#'].map((filter) => this.topics.root + filter),
      willTopic: this.presence.topic,
      online: () => this.cameOnline(),
      offline: (refusal) => this.wentOffline(refusal),
      message: (topic, bytes) => this.receive(topic, bytes),
    });
    this.files = new Files(this.topics, this.connection);
    this.outbox = new Outbox(replica, this.connection, this.files);
    this.status = this.connection.status;
    this.present = this.presence.devices;
    this.kept = replica.kept;
    this.delivered = computed(() => !replica.all().some(({ unsent }) => unsent));
    this.maker = computed(() => {
      const claims = this.read('maker', makerSchema);
      const made = claims.find(({ device, value }) => makeRoomCode(device, value.salt) === code);
      return made && { id: made.device, purpose: made.value.purpose };
    });
  }

  /** Settles with what the device holds of the room, without waiting for the relay. */
  static async open(device: Device, url: string, code: string): Promise<Room> {
    const replica = new Replica(device, new Topics(await device.keysFor(code)));
    await replica.load();
    return new Room(device, url, code, replica);
  }

  /** Makes a room with a new code. `purpose` tells whoever joins what kind of room it is. */
  static async make(device: Device, url: string, purpose: string): Promise<Room> {
    const salt = newId();
    const room = await Room.open(device, url, makeRoomCode(device.identity.id, salt));
    room.put('maker', { salt, purpose });
    return room;
  }

  /**
   * Every device's entries that have this name, or a name under it such as `name/7`, oldest
   * first. A value that does not fit the schema is left out.
   */
  read<T>(name: string, schema: v.GenericSchema<unknown, T>): RoomEntry<T>[] {
    return this.replica
      .all()
      .filter((held) => held.name === name || held.name.startsWith(`${name}/`))
      .filter((held) => held.value !== undefined && !hasLapsed(held))
      .sort((a, b) => a.at - b.at || (a.topic < b.topic ? -1 : 1))
      .flatMap(({ device, name, value, at, unsent }) => {
        const { success, output } = v.safeParse(schema, value);
        return success ? [{ device, name, at, value: output, delivered: !unsent }] : [];
      });
  }

  /**
   * Writes this device's entry of that name. With `days`, every device drops it after that long.
   * Anything large goes in `file`, which travels in pieces and only to those who ask for it.
   */
  put(
    name: string,
    value: unknown,
    { days, file }: { readonly days?: number; readonly file?: Uint8Array } = {},
  ): Result<void> {
    const own = this.replica.get(this.topics.entry(this.device, name));
    if (!file && JSON.stringify(own?.value) === JSON.stringify(value)) return ok(undefined);
    if (file && file.length > this.spaceFor(name)) return refused('roomBytes');
    const entry = this.replica.draft(name, {
      value,
      until: days === undefined ? undefined : Math.round(Date.now() + days * DAY_MILLIS),
      file: file && { bytes: file.length, digest: digestOf(file) },
    });
    if ((entry.sealed?.length ?? 0) > RELAY_LIMITS.messageBytes) return refused('messageBytes');
    this.replica.write(entry, file);
    this.outbox.sendUnsent();
    return ok(undefined);
  }

  prove(identity: Identity): void {
    this.put(`key/${identity.id}`, toBase64Url(sign(identity, new TextEncoder().encode(this.device))));
  }

  holds(device: string, key: string): boolean {
    const proof = this.read(`key/${key}`, v.string()).find((one) => one.device === device);
    return !!proof && isSignedBy(key, fromBase64Url(proof.value), new TextEncoder().encode(device));
  }

  /** Takes back one of this device's entries, and its file. */
  remove(name: string): void {
    this.put(name, undefined, { days: RELAY_LIMITS.roomIdleDays });
  }

  /** Deletes anyone's entry here and on the relay. Its author resends it, unless they erase it too. */
  erase({ device, name }: RoomEntry<unknown>): void {
    const held = this.replica.get(this.topics.entry(device, name));
    if (!held) return;
    this.erased.add(held.stamp);
    this.replica.drop(held.topic);
    void this.connection.publish(held.topic, new Uint8Array());
  }

  /** An entry's file. It waits through any loss of the connection, until `signal` ends it. */
  async download(
    entry: RoomEntry<unknown>,
    options: DownloadOptions = {},
  ): Promise<Result<Uint8Array>> {
    const held = this.replica.get(this.topics.entry(entry.device, entry.name));
    const own = held?.file && held.sealed && (await this.replica.fileOf(held));
    const file = own ?? (held?.file && (await this.files.download(held, options)));
    return file ? ok(file) : fail('relay.problem.file');
  }

  /** Writes this device's entries into another room, but for those that it has there already. */
  async copyTo(other: Room, except: readonly string[]): Promise<void> {
    for (const entry of this.replica.own()) {
      const { name, value, until } = entry;
      const file = entry.file && (await this.replica.fileOf(entry));
      const isThere = other.replica.get(other.topics.entry(this.device, name)) !== undefined;
      if (isThere || value === undefined || except.includes(name)) continue;
      const days = until && (until - Date.now()) / DAY_MILLIS;
      other.put(name, value, { ...(days && { days }), ...(file && { file }) });
    }
  }

  /** Settles once `fact` is true, such as `caughtUp`, or the relay is found to be out of reach. */
  async waitFor(fact: ReadonlySignal<boolean>): Promise<void> {
    let stop: (() => void) | undefined;
    await new Promise<void>((resolve) => {
      stop = effect(() => void ((fact.value || this.status.value === 'offline') && resolve()));
    });
    stop?.();
  }

  /** Connects afresh, as when the network has changed or the device has slept. */
  reconnect(): void {
    this.connection.reconnect();
  }

  close(): void {
    this.files.cancelDownloads();
    this.connection.close();
    this.replica.close();
  }

  /** Closes the room and deletes this device's copy, with whatever has not been delivered. */
  async forget(): Promise<void> {
    this.close();
    await this.storage.drop(this.topics.root);
    await this.storage.dropKeys(this.code);
  }

  private spaceFor(name: string): number {
    const topic = this.topics.entry(this.device, name);
    const others = this.replica.all().filter((held) => held.topic !== topic && !hasLapsed(held));
    const used = others.reduce((sum, { file }) => sum + (file?.bytes ?? 0), 0);
    return RELAY_LIMITS.roomBytes * FILES_SHARE - used;
  }

  private cameOnline(): void {
    this.outbox.sendUnsent();
    this.presence.start((topic, bytes) => {
      void this.connection.publish(topic, bytes, { retain: false });
      // This picks up whatever another tab wrote and was closed before sending.
      this.outbox.sendUnsent();
    });
    this.files.resumeDownloads();
    this.awaitQuiet();
  }

  private wentOffline(refusal: Refusal | undefined): void {
    clearTimeout(this.quiet);
    this.caughtUp.value = false;
    this.presence.stop();
    this.outbox.forgetRelay();
    this.refusal.value = refusal && refused(refusal).problem;
    if (refusal !== 'roomBytes' && refusal !== 'relayBytes') return;
    // A file that does not fit would be refused at every attempt, and hold up the moves behind it.
    for (const { name, file, unsent } of this.replica.own()) if (file && unsent) this.remove(name);
  }

  private awaitQuiet(): void {
    clearTimeout(this.quiet);
    this.quiet = setTimeout(() => {
      this.caughtUp.value = true;
      this.outbox.repair();
      this.outbox.repeatRecent();
    }, QUIET_MILLIS);
  }

  private receive(topic: string, bytes: Uint8Array): void {
    const kind = this.topics.kindOf(topic);
    if (kind === 'file') return this.files.receive(topic, bytes);
    if (kind === 'here') {
      if (this.presence.receive(topic, bytes)) this.outbox.repeatRecent();
      return;
    }
    const stamp = digestOf(bytes);
    if (this.erased.has(stamp)) return void this.connection.publish(topic, new Uint8Array());
    const isFirst = this.outbox.noteOnRelay(topic, stamp);
    const fault = bytes.length > 0 ? this.replica.receive(topic, stamp, bytes) : undefined;
    if (fault && this.setAside.peek() !== 'newer') this.setAside.value = fault;
    const held = this.replica.get(topic);
    // Someone wrote over this device's entry, or an old version came late and is now retained.
    const isSpoiled = held?.sealed && !held.unsent && held.stamp !== stamp;
    if (isSpoiled || (isFirst && !this.caughtUp.peek())) this.awaitQuiet();
  }
}
