// What the tests of rooms share: a relay, devices on it, and a look at what it holds and passes.
import { connectAsync, type MqttClient } from 'mqtt';
import { randomBytes } from 'node:crypto';
import * as v from 'valibot';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { unwrap } from '../../src/engine/result.ts';
import { newId } from '../../src/platform/chance.ts';
import type { DownloadOptions } from '../../src/relay/files.ts';
import { Room } from '../../src/relay/room.ts';
import { Topics } from '../../src/relay/topics.ts';
import { CERTIFICATES, startBuiltIn, type Broker } from './brokers.ts';
import { TestDevice, until } from './devices.ts';

const textSchema = v.string();

interface Pair {
  readonly ana: TestDevice;
  readonly ben: TestDevice;
  readonly hers: Room;
  readonly his: Room;
}

/** A client that has a room's keys, and so may put anything on its topics. */
interface RawClient {
  readonly client: MqttClient;
  readonly topics: Topics;
  send(topic: string, bytes: Uint8Array, retain?: boolean): Promise<unknown>;
  /** Settles once all that its subscriptions have brought so far has come. */
  echo(): Promise<void>;
}

export function notes(room: Room): string[] {
  return room
    .read('note', textSchema)
    .map(({ value }) => value)
    .sort();
}

export function sees(room: Room, ...wanted: string[]): Promise<void> {
  return until(() => notes(room).join() === wanted.join());
}

export function settled(...rooms: Room[]): Promise<void> {
  return until(() => rooms.every((one) => one.caughtUp.value && one.isSettled.value));
}

export function randomFile(bytes: number): Uint8Array {
  return new Uint8Array(randomBytes(bytes));
}

/** Waits for the entry of that name, and fetches its file. */
export async function fileOf(room: Room, name: string, options?: DownloadOptions): Promise<Buffer> {
  await until(() => room.read(name, v.unknown()).length > 0);
  const [entry] = room.read(name, v.unknown());
  if (!entry) throw new Error(`${name} has gone.`);
  return Buffer.from(unwrap(await room.download(entry, options)));
}

/** As `expect.poll`, with time enough for a busy machine. */
export function eventually<T>(look: () => T): ReturnType<typeof expect.poll<T>> {
  return expect.poll(look, { timeout: 60_000, interval: 20 });
}

/** A relay for the tests around it. Each test's devices are closed after it. */
export class Scene {
  broker!: Broker;
  private readonly closing: (() => unknown)[] = [];

  constructor(start: () => Promise<Broker> = startBuiltIn) {
    beforeAll(async () => void (this.broker = await start()));
    afterEach(() => this.closing.splice(0).forEach((close) => close()));
    afterAll(() => this.broker.stop());
  }

  async device(storageName?: string): Promise<TestDevice> {
    const made = await TestDevice.on(this.broker.url, storageName);
    this.closing.push(() => made.close());
    return made;
  }

  /** A new room, with random keys in place of the slow hash. */
  async host(purpose = 'family'): Promise<Pick<Pair, 'ana' | 'hers'>> {
    const ana = await this.device();
    const [code, maker] = Room.plan(ana.storage, { purpose });
    await ana.storage.keepKeys(code, { id: randomBytes(16).toString('hex'), key: randomFile(32) });
    const hers = await ana.open(code);
    hers.put('maker', maker);
    return { ana, hers };
  }

  async pair(purpose?: string): Promise<Pair> {
    const [{ ana, hers }, ben] = [await this.host(purpose), await this.device()];
    const his = await ben.open(hers.code, ana);
    await until(() => his.maker.value && his.present.value.size + hers.present.value.size === 4);
    await settled(hers, his);
    return { ana, ben, hers, his };
  }

  async rawClient(member: TestDevice, code: string): Promise<RawClient> {
    const options = { wsOptions: { ca: CERTIFICATES }, keepalive: 0, reconnectPeriod: 0 };
    const client = await connectAsync(this.broker.url, options);
    this.closing.push(() => client.end(true));
    const topics = new Topics(await member.storage.keysFor(code));
    const send: RawClient['send'] = (topic, bytes, retain = false) =>
      client.publishAsync(topic, Buffer.from(bytes), { qos: 1, retain });
    async function echo(): Promise<void> {
      const own = `${topics.root}echo/${newId()}`;
      await client.subscribeAsync(own);
      await new Promise<void>((heard) => {
        client.on('message', (topic) => topic === own && heard()).publish(own, 'echo');
      });
    }
    return { client, topics, send, echo };
  }

  /** What the relay holds under this level of a room's topics, such as `piece`, by topic. */
  async retained(member: TestDevice, code: string, level: string): Promise<Map<string, Buffer>> {
    const raw = await this.rawClient(member, code);
    const [held, prefix] = [new Map<string, Buffer>(), `${raw.topics.root}${level}/`];
    raw.client.on('message', (topic, bytes) => {
      if (topic.startsWith(prefix) && bytes.length > 0) held.set(topic, bytes);
    });
    await raw.client.subscribeAsync(`${prefix}#`);
    await raw.echo();
    raw.client.end(true);
    return held;
  }

  /** Gathers the topics of all that is published in a room from now on, but greetings and echoes. */
  async watch(member: TestDevice, code: string): Promise<() => Promise<string[]>> {
    const raw = await this.rawClient(member, code);
    const published: string[] = [];
    await raw.client.subscribeAsync(`${raw.topics.root}#`);
    await raw.echo();
    raw.client.on('message', (topic) => /\/(here|echo)\//.test(topic) || published.push(topic));
    return () => raw.echo().then(() => published);
  }
}
