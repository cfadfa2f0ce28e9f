import { signal } from '@preact/signals';
import mqtt, { type MqttClient } from 'mqtt';
import { CLOSE_CODES, RELAY_LIMITS, type Refusal } from '../engine/relay.ts';
import { newId } from '../platform/chance.ts';

/** Well inside the relay's rate, even when the network bunches up what is in flight. */
const SEND_GAP_MILLIS = 1500 / RELAY_LIMITS.messagesPerSecond;
const MOST_IN_FLIGHT = 8;
const RETRY_MILLIS = [100, 300, 1000, 2000, 4000];
/** A connection is taken to be dead after this long with no answer. */
const ANSWER_MILLIS = 12_000;
const SLOWEST_BYTES_PER_MILLI = 8;

export interface ConnectionHandlers {
  /** Subscribed to on every connection. */
  readonly filters: readonly string[];
  /** The relay sends an empty message here when the connection ends. */
  readonly willTopic: string;
  online(): void;
  offline(refusal: Refusal | undefined): void;
  message(topic: string, bytes: Uint8Array): void;
}

function refusalFor(code: number): Refusal | undefined {
  return (Object.keys(CLOSE_CODES) as Refusal[]).find((name) => CLOSE_CODES[name] === code);
}

/** A connection to a relay, which reconnects when it is lost. It queues nothing. */
export class Connection {
  /** `connecting` lasts until the first attempt has ended. */
  readonly status = signal<'connecting' | 'online' | 'offline'>('connecting');
  private readonly url: string;
  private readonly handlers: ConnectionHandlers;
  private readonly clientId = newId();
  private client: MqttClient | undefined;
  private readonly inFlight = new Set<(answered: boolean) => void>();
  private queue: Promise<unknown> = Promise.resolve();
  private failures = 0;
  private retry: ReturnType<typeof setTimeout> | undefined;

  constructor(url: string, handlers: ConnectionHandlers) {
    this.url = url;
    this.handlers = handlers;
    this.connect();
  }

  /** True once the relay has acknowledged it, and false if the connection is lost first. */
  publish(topic: string, bytes: Uint8Array, { retain = true } = {}): Promise<boolean> {
    const send = (client: MqttClient): Promise<unknown> =>
      client.publishAsync(topic, bytes as Buffer, { qos: 1, retain });
    return this.request(send, bytes.length);
  }

  /** QoS 0 is enough here: whatever a lost connection misses is retained for the next. */
  subscribe(filter: string): Promise<boolean> {
    return this.request((client) => client.subscribeAsync(filter, { qos: 0 }));
  }

  unsubscribe(filter: string): Promise<boolean> {
    return this.request((client) => client.unsubscribeAsync(filter));
  }

  /** Starts afresh at once. After a sleep or a change of network, a dead socket looks alive. */
  reconnect(): void {
    this.drop();
    if (this.retry) this.connect();
  }

  close(): void {
    this.drop();
    clearTimeout(this.retry);
    this.retry = undefined;
  }

  private connect(): void {
    clearTimeout(this.retry);
    this.retry = undefined;
    const client = mqtt.connect(this.url, {
      clientId: this.clientId,
      keepalive: 20,
      connectTimeout: ANSWER_MILLIS,
      reconnectPeriod: 0,
      resubscribe: false,
      // The library's other timers run in a worker made from a blob, which our policy forbids.
      timerVariant: 'native',
      forceNativeWebSocket: true,
      transformWsUrl: () => this.url,
      will: { topic: this.handlers.willTopic, payload: '', qos: 0, retain: false },
    });
    this.client = client;
    const lose = (refusal?: Refusal): void => {
      if (this.client === client) this.drop(refusal);
    };
    const { socket } = client.stream as unknown as { socket: WebSocket };
    socket.addEventListener('close', ({ code }) => lose(refusalFor(code)));
    client.on('close', () => setTimeout(lose));
    client.on('error', () => setTimeout(lose));
    client.on('message', (topic, bytes) => {
      if (this.client === client) this.handlers.message(topic, new Uint8Array(bytes));
    });
    client.on('connect', () => void this.start(client));
  }

  private async start(client: MqttClient): Promise<void> {
    const filters = [...this.handlers.filters];
    if (!(await this.answerTo(client, client.subscribeAsync(filters, { qos: 0 }), 0))) return;
    if (this.client !== client) return;
    this.status.value = 'online';
    this.handlers.online();
  }

  private drop(refusal?: Refusal): void {
    const { client } = this;
    if (!client) return;
    this.client = undefined;
    client.end(true);
    for (const settle of this.inFlight) settle(false);
    if (refusal) this.failures = RETRY_MILLIS.length;
    const wait = RETRY_MILLIS[Math.min(this.failures++, RETRY_MILLIS.length - 1)] ?? 0;
    // A class that lost the relay together should not all come back in the same instant.
    this.retry = setTimeout(() => this.connect(), wait * (1 + Math.random() / 2));
    this.status.value = 'offline';
    this.handlers.offline(refusal);
  }

  private async request(
    send: (client: MqttClient) => Promise<unknown>,
    bytes = 0,
  ): Promise<boolean> {
    const client = this.status.peek() === 'online' ? this.client : undefined;
    const isLive = (): boolean => client !== undefined && client === this.client;
    const turn = this.queue;
    this.queue = turn.then(async () => {
      while (isLive()) {
        await new Promise((resolve) => setTimeout(resolve, SEND_GAP_MILLIS));
        if (this.inFlight.size < MOST_IN_FLIGHT) return;
      }
    });
    await turn;
    if (!client || !isLive()) return false;
    const answered = await this.answerTo(client, send(client), bytes);
    if (answered && bytes > 0) this.failures = 0;
    return answered;
  }

  private answerTo(client: MqttClient, request: Promise<unknown>, bytes: number): Promise<boolean> {
    return new Promise((resolve) => {
      // The delay lets a closing socket give its reason first.
      const giveUp = (): void => void setTimeout(() => this.client === client && this.drop());
      const timeout = setTimeout(giveUp, ANSWER_MILLIS + bytes / SLOWEST_BYTES_PER_MILLI);
      const settle = (answered: boolean): void => {
        clearTimeout(timeout);
        this.inFlight.delete(settle);
        resolve(answered);
      };
      this.inFlight.add(settle);
      request.then(() => settle(true), giveUp);
    });
  }
}
