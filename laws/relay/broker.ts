// An MQTT broker in memory, and as much of the `mqtt` package's client as the app uses.
import { EventEmitter } from 'node:events';
import type { Clock } from './clock.ts';

/** A device's way to the relay. */
export interface Line {
  readonly millis: number;
  /** How many more packets it carries, either way. At 0 it is cut. */
  packetsLeft: number;
}

export interface Message {
  readonly topic: string;
  readonly bytes: Uint8Array;
}

function matches(filter: string, topic: string): boolean {
  return filter.endsWith('#') ? topic.startsWith(filter.slice(0, -1)) : filter === topic;
}

export class Broker {
  readonly retained = new Map<string, Uint8Array>();
  /** All that has been published since this was last emptied. */
  readonly log: Message[] = [];
  readonly clients = new Set<Client>();
  readonly clock: Clock;
  packetsUnderWay = 0;
  /** When a retained message last changed. */
  changedAt = 0;

  constructor(clock: Clock) {
    this.clock = clock;
  }

  publish(topic: string, bytes: Uint8Array, retain: boolean): void {
    this.log.push({ topic, bytes });
    // A piece that no device has any more is asked for without end.
    if (retain && !topic.endsWith('/want')) this.changedAt = this.clock.now;
    if (retain && bytes.length > 0) this.retained.set(topic, bytes);
    else if (retain) this.retained.delete(topic);
    for (const client of this.clients) {
      if ([...client.filters].some((filter) => matches(filter, topic))) client.give(topic, bytes);
    }
  }

  cut(line: Line): void {
    line.packetsLeft = 0;
    for (const client of this.clients) if (client.line === line) client.end();
  }

  /** Starts again with nothing. */
  wipe(): void {
    for (const client of this.clients) client.end();
    this.retained.clear();
  }
}

export class Client extends EventEmitter {
  readonly stream = { socket: new EventTarget() };
  readonly filters = new Set<string>();
  readonly line: Line;
  private readonly broker: Broker;
  private readonly will: string;
  private isEnded = false;

  constructor(broker: Broker, line: Line, { will }: { will: { topic: string } }) {
    super();
    [this.broker, this.line, this.will] = [broker, line, will.topic];
    broker.clients.add(this);
    void this.request(() => undefined).then(() => this.emit('connect'));
  }

  publish(topic: string, text: string): void {
    this.carry(() => this.broker.publish(topic, Buffer.from(text), false));
  }

  publishAsync(topic: string, bytes: Uint8Array, { retain }: { retain: boolean }): Promise<void> {
    return this.request(() => this.broker.publish(topic, bytes, retain));
  }

  /** The retained messages follow the acknowledgement, in no order that a client can count on. */
  subscribeAsync(filters: readonly string[]): Promise<void> {
    const subscribed = this.request(() => filters.forEach((filter) => this.filters.add(filter)));
    this.broker.clock.set(this.line.millis, () => {
      const topics = [...this.broker.retained.keys()].filter((topic) =>
        filters.some((filter) => matches(filter, topic)),
      );
      for (const topic of topics.sort()) this.give(topic, this.broker.retained.get(topic));
    });
    return subscribed;
  }

  unsubscribeAsync(filters: readonly string[]): Promise<void> {
    return this.request(() => filters.forEach((filter) => this.filters.delete(filter)));
  }

  sendPing(): void {
    void this.request(() => undefined);
  }

  give(topic: string, bytes: Uint8Array = new Uint8Array()): void {
    this.carry(() => {
      this.emit('packetreceive');
      this.emit('message', topic, Buffer.from(bytes));
    });
  }

  /** What is under way is lost. */
  end(): void {
    if (this.isEnded) return;
    this.isEnded = true;
    this.broker.clients.delete(this);
    if (this.filters.size > 0) this.broker.publish(this.will, new Uint8Array(), false);
    this.broker.clock.set(0, () => this.emit('close'));
  }

  private request(serve: () => void): Promise<void> {
    return new Promise((resolve) =>
      this.carry(() => {
        serve();
        this.carry(() => resolve(void this.emit('packetreceive')));
      }),
    );
  }

  private carry(arrive: () => void): void {
    const { broker, line } = this;
    broker.packetsUnderWay++;
    broker.clock.set(line.millis, () => {
      broker.packetsUnderWay--;
      if (line.packetsLeft === 0) broker.cut(line);
      if (this.isEnded) return;
      line.packetsLeft--;
      arrive();
    });
  }
}
