import { signal } from '@preact/signals';
import mqtt, { type MqttClient } from 'mqtt';
import { CLOSE_CODES, RELAY_LIMITS, type Refusal } from '../engine/relay.ts';
import { newId } from '../platform/chance.ts';

/** Together they stay inside the relay's rate, even when the network bunches up what is in flight. */
const REQUESTS_PER_MILLI = (RELAY_LIMITS.messagesPerSecond * 0.8) / 1000;
const MOST_AT_ONCE = 16;

const RETRY_MILLIS = [100, 300, 1000, 2000, ...Array<number>(30).fill(4000), 20_000];
const REFUSED_RETRY_STEP = 4;
const RESTING_RETRY_MILLIS = 300_000;
/** A hidden tab's timers may run only once a minute, and it must still ping in time. */
const KEEPALIVE_SECONDS = 300;
/** It pings sooner than it promises, since a proxy ends a connection after a minute or two of silence. */
const PING_MILLIS = 50_000;
/** A connection is taken to be dead after this long in which nothing at all has come. */
const SILENCE_MILLIS = 12_000;
const SLOWEST_BYTES_PER_MILLI = 4;
const ECHO_AGAIN_MILLIS = 3000;

export interface ConnectionHandlers {
  /** Subscribed to on every connection. */
  filters(): readonly string[];
  /** The relay sends an empty message here when the connection ends. */
  readonly willTopic: string;
  /** No other connection subscribes to this. */
  readonly echoTopic: string;
  /** Nobody is looking and nothing waits to be sent, so a lost connection need not be hurried. */
  isResting(): boolean;
  online(): void;
  offline(refusal: Refusal | undefined): void;
  message(topic: string, bytes: Uint8Array): void;
}

interface Request {
  readonly send: (client: MqttClient) => Promise<unknown>;
  /** How many bytes must cross the line before it is answered. */
  readonly bytes: number;
  readonly settle: (isAnswered: boolean) => void;
}

function refusalFor(code: number): Refusal | undefined {
  return (Object.keys(CLOSE_CODES) as Refusal[]).find((name) => CLOSE_CODES[name] === code);
}

/**
 * A connection to a relay, which reconnects when it is lost. Each request gives true once the
 * relay has answered, and false if the connection is lost first.
 */
export class Connection {
  /** `connecting` lasts until the first attempt has ended. */
  readonly status = signal<'connecting' | 'online' | 'offline'>('connecting');
  private readonly url: string;
  private readonly handlers: ConnectionHandlers;
  private readonly clientId = newId();
  private client: MqttClient | undefined;
  private readonly waiting: Request[] = [];
  private readonly inFlight = new Set<Request>();
  private allowance = { count: MOST_AT_ONCE, at: 0 };
  private readonly echoes = new Map<string, () => void>();
  private failures = 0;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private ping: ReturnType<typeof setInterval> | undefined;
  private pace: ReturnType<typeof setTimeout> | undefined;
  private watchdog: ReturnType<typeof setTimeout> | undefined;

  constructor(url: string, handlers: ConnectionHandlers) {
    this.url = url;
    this.handlers = handlers;
    this.connect();
  }

  publish(topic: string, bytes: Uint8Array, { retain = true } = {}): Promise<boolean> {
    const send = (client: MqttClient): Promise<unknown> =>
      client.publishAsync(topic, bytes as Buffer, { qos: 1, retain });
    return this.request(send, bytes.length);
  }

  /** Takes a retained message off the relay. */
  clear(topic: string): Promise<boolean> {
    return this.publish(topic, new Uint8Array());
  }

  /** QoS 0 is enough here: whatever a lost connection misses is retained for the next. */
  subscribe(filters: readonly string[], bytes = 0): Promise<boolean> {
    return this.request((client) => client.subscribeAsync([...filters], { qos: 0 }), bytes);
  }

  unsubscribe(filters: readonly string[]): Promise<boolean> {
    return this.request((client) => client.unsubscribeAsync([...filters]));
  }

  /**
   * MQTT does not say when the last retained message has come. A message to itself comes back
   * after all that earlier subscriptions bring, which is about `bytes`.
   */
  async echo(bytes = 0): Promise<boolean> {
    const mark = newId();
    let again: ReturnType<typeof setInterval> | undefined;
    const isHeard = await this.request((client) => {
      const call = (): void => void client.publish(this.handlers.echoTopic, mark);
      // A cluster may lose one.
      again = setInterval(call, ECHO_AGAIN_MILLIS);
      call();
      return new Promise<void>((heard) => this.echoes.set(mark, heard));
    }, bytes);
    clearInterval(again);
    this.echoes.delete(mark);
    return isHeard;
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
      keepalive: KEEPALIVE_SECONDS,
      connectTimeout: SILENCE_MILLIS,
      reconnectPeriod: 0,
      resubscribe: false,
      // The library's other timers run in a worker made from a blob, which our policy forbids.
      timerVariant: 'native',
      forceNativeWebSocket: true,
      transformWsUrl: () => this.url,
      will: { topic: this.handlers.willTopic, payload: '', qos: 0, retain: false },
    });
    this.client = client;
    const { socket } = client.stream as unknown as { socket: WebSocket };
    socket.addEventListener('close', ({ code }) => this.lose(client, refusalFor(code)));
    // The delay lets a closing socket give its reason first.
    client.on('close', () => setTimeout(() => this.lose(client)));
    client.on('error', () => setTimeout(() => this.lose(client)));
    client.on('packetreceive', () => this.client === client && this.watch());
    client.on('message', (topic, bytes) => {
      if (this.client !== client) return;
      if (topic === this.handlers.echoTopic) this.echoes.get(bytes.toString())?.();
      else this.handlers.message(topic, new Uint8Array(bytes));
    });
    client.on('connect', () => void this.start(client));
  }

  private async start(client: MqttClient): Promise<void> {
    if (this.client !== client) return;
    const filters = [...this.handlers.filters(), this.handlers.echoTopic];
    const send = (): Promise<unknown> => client.subscribeAsync(filters, { qos: 0 });
    await new Promise((settle) => this.launch(client, { send, bytes: 0, settle }));
    if (this.client !== client) return;
    this.ping = setInterval(() => client.sendPing(), PING_MILLIS);
    this.status.value = 'online';
    this.handlers.online();
  }

  private lose(client: MqttClient, refusal?: Refusal): void {
    if (this.client === client) this.drop(refusal);
  }

  private drop(refusal?: Refusal): void {
    const { client } = this;
    if (!client) return;
    this.client = undefined;
    clearInterval(this.ping);
    client.end(true);
    for (const { settle } of [...this.inFlight, ...this.waiting.splice(0)]) settle(false);
    this.inFlight.clear();
    this.watch();
    if (refusal) this.failures = REFUSED_RETRY_STEP;
    const step = RETRY_MILLIS[Math.min(this.failures++, RETRY_MILLIS.length - 1)] ?? 0;
    const wait = this.handlers.isResting() ? RESTING_RETRY_MILLIS : step;
    // A class that lost the relay together should not all come back in the same instant.
    this.retry = setTimeout(() => this.connect(), wait * (1 + Math.random() / 2));
    this.status.value = 'offline';
    this.handlers.offline(refusal);
  }

  private request(send: Request['send'], bytes = 0): Promise<boolean> {
    if (!this.client || this.status.peek() !== 'online') return Promise.resolve(false);
    return new Promise((settle) => {
      this.waiting.push({ send, bytes, settle });
      this.sendWaiting();
    });
  }

  /** A few requests together need no timer, which a hidden tab might run a minute late. */
  private sendWaiting(): void {
    clearTimeout(this.pace);
    const at = performance.now();
    const earned = (at - this.allowance.at) * REQUESTS_PER_MILLI;
    this.allowance = { count: Math.min(MOST_AT_ONCE, this.allowance.count + earned), at };
    while (this.client && this.waiting[0] && this.inFlight.size < MOST_AT_ONCE) {
      if (this.allowance.count < 1) {
        this.pace = setTimeout(() => this.sendWaiting(), 1 / REQUESTS_PER_MILLI);
        return;
      }
      this.allowance.count--;
      this.launch(this.client, this.waiting.shift() as Request);
    }
  }

  private launch(client: MqttClient, request: Request): void {
    this.inFlight.add(request);
    if (this.inFlight.size === 1 || request.bytes > 0) this.watch();
    request.send(client).then(
      () => {
        if (!this.inFlight.delete(request)) return;
        if (request.bytes > 0) this.failures = 0;
        request.settle(true);
        this.watch();
        this.sendWaiting();
      },
      () => setTimeout(() => this.lose(client)),
    );
  }

  /** A slow line is not a dead one, so the wait starts again whenever anything comes. */
  private watch(): void {
    clearTimeout(this.watchdog);
    if (this.inFlight.size === 0) return;
    const bytes = [...this.inFlight].reduce((sum, request) => sum + request.bytes, 0);
    this.watchdog = setTimeout(() => this.drop(), SILENCE_MILLIS + bytes / SLOWEST_BYTES_PER_MILLI);
  }
}
