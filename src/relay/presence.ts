import { signal } from '@preact/signals';
import { newId } from '../platform/chance.ts';
import { digestOf, seal, unseal, type Identity } from './seal.ts';
import type { Topics } from './topics.ts';

const HEARTBEAT_MILLIS = 30_000;
/** A tab in the background may run its timers only once a minute. */
const SILENCE_MILLIS = 100_000;
/** One answer serves all who arrive within this time. */
const ANSWER_MILLIS = 150;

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
  readonly topic: string;
  private readonly topics: Topics;
  private readonly identity: Identity;
  private readonly peers = new Map<string, Peer>();
  private greet: (() => void) | undefined;
  private heartbeat: ReturnType<typeof setInterval> | undefined;
  private answer: ReturnType<typeof setTimeout> | undefined;

  constructor(topics: Topics, identity: Identity) {
    this.topics = topics;
    this.identity = identity;
    this.topic = topics.here(identity.id, newId());
  }

  /** One signed greeting serves a whole connection, so each peer checks it once. */
  start(publish: (topic: string, bytes: Uint8Array) => void): void {
    const greeting = seal(this.topics.key, this.identity, this.topic, {});
    const greet = (this.greet = () => publish(this.topic, greeting));
    this.heartbeat = setInterval(() => {
      greet();
      this.update();
    }, HEARTBEAT_MILLIS);
    greet();
    this.update();
  }

  stop(): void {
    clearInterval(this.heartbeat);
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
    const stamp = digestOf(bytes);
    const known = this.peers.get(topic);
    const isNew = known?.stamp !== stamp;
    const device = isNew ? this.authorOf(topic, bytes) : known?.device;
    if (device) this.peers.set(topic, { device, stamp, heardAt: Date.now() });
    else if (bytes.length === 0) this.peers.delete(topic);
    if (isNew) this.update();
    if (!isNew || !device) return false;
    this.answer ??= setTimeout(() => {
      this.answer = undefined;
      this.greet?.();
    }, ANSWER_MILLIS);
    return true;
  }

  private authorOf(topic: string, bytes: Uint8Array): string | undefined {
    const opened = unseal(this.topics.key, topic, bytes);
    if (typeof opened === 'string') return undefined;
    return topic.startsWith(this.topics.here(opened.author, '')) ? opened.author : undefined;
  }

  private update(): void {
    for (const [topic, { heardAt }] of this.peers) {
      if (Date.now() - heardAt > SILENCE_MILLIS) this.peers.delete(topic);
    }
    const others = [...this.peers.values()].map(({ device }) => device);
    this.devices.value = new Set(this.greet ? [this.identity.id, ...others] : []);
  }
}
