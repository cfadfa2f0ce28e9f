// Devices that run the room's client in Node, each on a line to the relay that can be cut.
import 'fake-indexeddb/auto';
import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { WebSocket } from 'ws';
import { newId } from '../../src/platform/chance.ts';
import { Device } from '../../src/relay/device.ts';
import { Room } from '../../src/relay/room.ts';
import { CERTIFICATES } from './brokers.ts';

export { until } from '../../src/platform/watching.ts';

// Node 20 has no WebSocket of its own.
Object.assign(globalThis, {
  WebSocket: class extends WebSocket {
    constructor(url: string, protocols: string[]) {
      super(url, protocols, { ca: CERTIFICATES });
    }
  },
});

export interface Line {
  /** The relay's address, by way of this line. */
  readonly url: string;
  /** Ends its connections, with whatever is in flight, and refuses new ones. */
  cut(): void;
  mend(): void;
  close(): void;
}

async function lineTo(target: string): Promise<Line> {
  const url = new URL(target);
  const port = Number(url.port);
  const sockets = new Set<Socket>();
  let isCut = false;
  const server = createServer({ noDelay: true }, (near) => {
    if (isCut) return void near.destroy();
    const far = connect({ port, host: '127.0.0.1', noDelay: true });
    for (const [from, to] of [[near, far] as const, [far, near] as const]) {
      sockets.add(from);
      from.on('error', () => to.destroy()).on('close', () => sockets.delete(from));
      from.pipe(to);
    }
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  url.port = String((server.address() as AddressInfo).port);
  function cut(): void {
    isCut = true;
    for (const socket of sockets) socket.destroy();
  }
  return { url: url.href, cut, mend: () => (isCut = false), close: () => (cut(), server.close()) };
}

export class TestDevice {
  readonly storage: Device;
  readonly line: Line;
  private readonly rooms: Room[] = [];

  private constructor(storage: Device, line: Line) {
    this.storage = storage;
    this.line = line;
  }

  static async on(relayUrl: string): Promise<TestDevice> {
    return new TestDevice(await Device.open(newId()), await lineTo(relayUrl));
  }

  async make(purpose = 'family'): Promise<Room> {
    const [code, maker] = Room.plan(this.storage, { purpose });
    const room = await this.open(code);
    room.put('maker', maker);
    return room;
  }

  /** Opens a room as a new tab would. Given the device that it is from, it skips the slow hash. */
  async open(code: string, from?: TestDevice): Promise<Room> {
    if (from) await this.storage.keepKeys(code, await from.storage.keysFor(code));
    return this.track(await Room.open(await Device.open(this.storage.name), this.line.url, code));
  }

  close(): void {
    for (const room of this.rooms) room.close();
    this.line.close();
  }

  private track(room: Room): Room {
    this.rooms.push(room);
    return room;
  }
}
