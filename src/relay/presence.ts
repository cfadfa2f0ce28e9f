import { signal } from '@preact/signals';
import { newId } from '../platform/chance.ts';
import { digestOf, seal, unseal, type Identity } from './seal.ts';
import type { Topics } from './topics.ts';

const HEARTBEAT_MILLIS = 30_000;
const SILENCE_MILLIS = 75_000;
/** One answer serves all who arrive within this time. In a crowd it is longer: 11 s among 150. */
const ANSWER_MILLIS = 150;

type Publish = (topic: string, bytes: Uint8Array) => void;

interface Peer {
  readonly device: string;
  readonly stamp: string;
  readonly heardAt: number;
}

/**
 * Who is connected. Each connection greets the room, answers a greeting that is new to it, and
 * leaves a will. Nothing is retained, so a relay that was killed remembers nobody.
 */
export class Presence {
  /** The ids of the devices that are connected, this one included. */
  readonly devices = signal<ReadonlySet<string>>(new Set());
  /** A device of format 2 has greeted this connection. */
  readonly hasOlder = signal(false);
  readonly topic: string;
  private readonly topics: Topics;
  private readonly identity: Identity;
  private readonly peers = new Map<string, Peer>();
  private publish: Publish | undefined;
  private greet: (() => void) | undefined;
  private heartbeat: ReturnType<typeof setInterval> | undefined;
  private answer: ReturnType<typeof setTimeout> | undefined;

  constructor(topics: Topics, identity: Identity) {
    this.topics = topics;
    this.identity = identity;
    this.topic = topics.here(identity.id, newId());
  }

  /** One signed greeting serves a whole connection, so each peer checks it once. */
  start(publish: Publish): void {
    this.stop();
    this.publish = publish;
    const greeting = seal(this.topics.key, this.identity, this.topic, { hasHeads: true });
    const greet = (this.greet = () => publish(this.topic, greeting));
    this.heartbeat = setInterval(() => {
      greet();
      this.update();
    }, HEARTBEAT_MILLIS);
    greet();
    this.update();
  }

  /** Says that it has gone, as its will would. */
  leave(): void {
    this.stop();
    this.publish?.(this.topic, new Uint8Array());
  }

  stop(): void {
    this.hasOlder.value = false;
    clearInterval(this.heartbeat);
    clearTimeout(this.answer);
    this.answer = undefined;
    this.greet = undefined;
    this.peers.clear();
    this.update();
  }

  /** True if the message came from a connection that is new. */
  receive(topic: string, bytes: Uint8Array): boolean {
    if (topic === this.topic) {
      // The will of this tab's previous connection arrived late and marked it absent, so it greets
      // again.
      if (bytes.length === 0) this.greet?.();
      return false;
    }
    if (!this.greet) return bytes.length > 0;
    const stamp = digestOf(bytes);
    const known = this.peers.get(topic);
    const isNew = known?.stamp !== stamp;
    const device = isNew ? this.authorOf(topic, bytes) : known?.device;
    if (device) this.peers.set(topic, { device, stamp, heardAt: performance.now() });
    else if (bytes.length === 0) this.peers.delete(topic);
    if (isNew) this.update();
    if (!isNew || !device) return false;
    this.answer ??= setTimeout(
      () => {
        this.answer = undefined;
        this.greet?.();
      },
      Math.max(ANSWER_MILLIS, this.peers.size ** 2 / 2),
    );
    return true;
  }

  private authorOf(topic: string, bytes: Uint8Array): string | undefined {
    const opened = unseal(this.topics.key, topic, bytes);
    if (typeof opened === 'string') return undefined;
    if (JSON.stringify(opened.json) === '{}') this.hasOlder.value = true;
    return topic.startsWith(this.topics.here(opened.author, '')) ? opened.author : undefined;
  }

  private update(): void {
    for (const [topic, { heardAt }] of this.peers) {
      if (performance.now() - heardAt > SILENCE_MILLIS) this.peers.delete(topic);
    }
    const others = [...this.peers.values()].map(({ device }) => device);
    const [now, before] = [
      new Set(this.greet ? [this.identity.id, ...others] : []),
      this.devices.peek(),
    ];
    if (now.size !== before.size || [...now].some((id) => !before.has(id)))
      this.devices.value = now;
  }
}
