import { Aedes, type AedesOptions, type Client, type PublishPacket } from 'aedes';
import { generate } from 'mqtt-packet';
import type { IncomingMessage } from 'node:http';
import { Readable, type Duplex } from 'node:stream';
import { WebSocketServer } from 'ws';
import { RELAY_LIMITS, TOPIC_ROOT, type Refusal, type RelayLimits } from '../../engine/relay.ts';
import { RelaySocket } from './socket.ts';
import { RetainedStore, type Database } from './store.ts';

const ROOM_TOPIC = new RegExp(`^${TOPIC_ROOT}/([0-9a-f]{32})/.{0,200}$`);
const MOST_SUBSCRIPTIONS = 100;
/** A device's tabs count as one, up to this many. */
const MOST_TABS = 4;
/** What MQTT grants a subscription that it refuses. */
const REFUSED = 128;
const UPKEEP_MILLIS = 3_600_000;

export interface Relay {
  /** Answers an HTTP server's `upgrade` event. */
  readonly upgrade: (request: IncomingMessage, socket: Duplex, head: Buffer) => void;
  close(): Promise<void>;
}

/** Confines each connection to the first room that it names, and enforces each room's limits. */
class RoomGuard {
  private readonly store: RetainedStore;
  private readonly limits: RelayLimits;
  private readonly roomOf = new WeakMap<Client, string>();
  private readonly deviceOf = new WeakMap<Client, string>();
  private readonly clientsIn = new Map<string, Set<Client>>();

  constructor(store: RetainedStore, limits: RelayLimits) {
    this.store = store;
    this.limits = limits;
  }

  /** A Parlour tab's will names its device: `here/DEVICE/CONNECTION`. */
  identify(client: Client, willTopic = ''): void {
    const device = /\/here\/([^/]+)\//.exec(willTopic)?.[1];
    if (device) this.deviceOf.set(client, device);
  }

  /** Aedes acknowledges a message before it stores it, so the storing is done here instead. */
  async publish(client: Client, packet: PublishPacket): Promise<Refusal | undefined> {
    const payload = packet.payload as Buffer;
    if (payload.length > this.limits.messageBytes) return 'messageBytes';
    const refusal = this.admit(client, packet.topic);
    const room = this.roomOf.get(client);
    if (refusal || room === undefined || !packet.retain) return refusal;
    return this.store.keep(room, { topic: packet.topic, payload });
  }

  admit(client: Client, topic: string): Refusal | undefined {
    const room = ROOM_TOPIC.exec(topic)?.[1];
    if (room === undefined) return 'topic';
    if (this.roomOf.has(client)) return this.roomOf.get(client) === room ? undefined : 'topic';
    const clients = this.clientsIn.get(room) ?? new Set();
    if (this.countDevices([...clients, client]) > this.limits.roomDevices) return 'roomDevices';
    this.roomOf.set(client, room);
    if (client.conn.destroyed) return undefined;
    this.clientsIn.set(room, clients.add(client));
    if (clients.size === 1) void this.store.touch(room);
    client.conn.once('close', () => {
      clients.delete(client);
      if (clients.size > 0) return;
      this.clientsIn.delete(room);
      void this.store.touch(room);
    });
    return undefined;
  }

  async upkeep(): Promise<void> {
    for (const room of this.clientsIn.keys()) void this.store.touch(room);
    await this.store.forgetIdleRooms();
  }

  private countDevices(clients: readonly Client[]): number {
    const tabs = new Map<string | Client, number>();
    for (const client of clients) {
      const device = this.deviceOf.get(client) ?? client;
      tabs.set(device, (tabs.get(device) ?? 0) + 1);
    }
    return [...tabs.values()].reduce((sum, count) => sum + Math.ceil(count / MOST_TABS), 0);
  }
}

function brokerOptions(guard: RoomGuard, retained: RetainedSender): AedesOptions {
  return {
    // No limit, or one room's slow devices would hold up every other room.
    concurrency: 0,
    drainTimeout: 20_000,
    maxInflightInbound: 50,
    preConnect(client, packet, done) {
      guard.identify(client, packet.will?.topic);
      // A lasting session would queue messages outside every limit.
      packet.clean = true;
      done(null, true);
    },
    authorizePublish(client, packet, done) {
      if (!client) return done(new Error('topic'));
      void guard.publish(client, packet).then(async (refusal) => {
        if (packet.topic.includes('/echo/')) await retained.sentTo(client);
        if (refusal) (client.conn as RelaySocket).refuse(refusal);
        else if (packet.retain) retained.noteReplaced(packet.topic);
        done(refusal && new Error(refusal));
      });
    },
    authorizeSubscribe(client, subscription, done) {
      const refusal = guard.admit(client, subscription.topic);
      if (refusal === 'roomDevices') (client.conn as RelaySocket).refuse(refusal);
      const { subscriptions } = client as Client & { subscriptions: object };
      const tooMany = Object.keys(subscriptions).length >= MOST_SUBSCRIPTIONS;
      done(null, (refusal ?? tooMany) ? null : subscription);
    },
  };
}

/**
 * Sends each subscription's retained messages from the store. A client tells that it has them all
 * by the echo of a message to itself, so that must not overtake them.
 */
class RetainedSender {
  private readonly store: RetainedStore;
  private readonly sending = new WeakMap<Client, Promise<void>>();
  /** For each subscription that is being served: the topics published since it was made. */
  private readonly replaced = new Set<Set<string>>();

  constructor(store: RetainedStore) {
    this.store = store;
  }

  /** Aedes keeps its own memory of wills, and of nothing else. */
  attach(broker: Aedes): void {
    Object.assign((broker as Aedes & { persistence: object }).persistence, {
      storeRetained: () => Promise.resolve(),
      createRetainedStreamCombi: () => Readable.from([]),
    });
    broker.on('subscribe', (subscriptions, client) => {
      const filters = subscriptions.flatMap(({ topic, qos }) =>
        Number(qos) === REFUSED ? [] : topic,
      );
      const replaced = new Set<string>();
      this.replaced.add(replaced);
      const next = this.sentTo(client)
        .then(() => this.send(client, filters, replaced))
        .catch(() => client.close())
        .finally(() => this.replaced.delete(replaced));
      this.sending.set(client, next);
    });
  }

  /** Subscribers get the new message as it comes, and the old one must not follow it. */
  noteReplaced(topic: string): void {
    for (const topics of this.replaced) topics.add(topic);
  }

  sentTo(client: Client): Promise<void> {
    return this.sending.get(client) ?? Promise.resolve();
  }

  private async send(
    client: Client,
    filters: readonly string[],
    replaced: ReadonlySet<string>,
  ): Promise<void> {
    for await (const { topic, payload } of this.store.matching(filters)) {
      if (client.conn.destroyed) return;
      if (replaced.has(topic)) continue;
      const packet = generate({ cmd: 'publish', topic, payload, qos: 0, retain: true, dup: false });
      await new Promise((sent) => client.conn.write(packet, sent));
    }
  }
}

/** A browser always names the page's origin. Other programs name none, and are let in. */
function isFromAnotherOrigin({ headers: { origin, host } }: IncomingMessage): boolean {
  return origin !== undefined && (!URL.canParse(origin) || new URL(origin).host !== host);
}

function turnAway(socket: Duplex, status: string): void {
  socket.on('error', () => undefined);
  socket.end(`HTTP/1.1 ${status}\r\nConnection: close\r\n\r\n`, () => socket.destroy());
}

/** An MQTT broker at `/relay`, for rooms and nothing else. It logs nothing. */
export async function createRelay(database: Database, limits = RELAY_LIMITS): Promise<Relay> {
  const store = new RetainedStore(database, limits);
  const guard = new RoomGuard(store, limits);
  await store.load();
  await guard.upkeep();
  const upkeep = setInterval(() => void guard.upkeep(), UPKEEP_MILLIS);
  const retained = new RetainedSender(store);
  const broker = await Aedes.createBroker(brokerOptions(guard, retained));
  retained.attach(broker);
  const sockets = new WebSocketServer({ noServer: true, maxPayload: 8 * limits.messageBytes });
  return {
    upgrade(request, socket, head) {
      if (!/^\/relay\/?(\?|$)/.test(request.url ?? '')) return turnAway(socket, '404 Not Found');
      if (isFromAnotherOrigin(request)) return turnAway(socket, '403 Forbidden');
      sockets.handleUpgrade(request, socket, head, (webSocket) => {
        const stream = new RelaySocket(webSocket, limits);
        if (sockets.clients.size > limits.connections) stream.refuse('connections');
        else broker.handle(stream);
      });
    },
    async close() {
      clearInterval(upkeep);
      for (const socket of sockets.clients) socket.terminate();
      await new Promise<void>((closed) => broker.close(closed));
      await store.close();
    },
  };
}
