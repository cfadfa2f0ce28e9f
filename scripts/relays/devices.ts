// Devices that run the room's client in Node, each on a line to the relay that can be cut.
import 'fake-indexeddb/auto';
import { WebSocket } from 'ws';
import { newId } from '../../src/platform/chance.ts';
import { Device } from '../../src/relay/device.ts';
import { Room } from '../../src/relay/room.ts';
import { CERTIFICATES } from './brokers.ts';
import { Line } from './line.ts';

export { until } from '../../src/platform/watching.ts';

// Node 20 has no WebSocket of its own.
Object.assign(globalThis, {
  WebSocket: class extends WebSocket {
    constructor(url: string, protocols: string[]) {
      super(url, protocols, { ca: CERTIFICATES });
    }
  },
});

export class TestDevice {
  readonly storage: Device;
  readonly line: Line;
  private readonly rooms: Room[] = [];

  private constructor(storage: Device, line: Line) {
    this.storage = storage;
    this.line = line;
  }

  static async on(relayUrl: string, storageName = newId()): Promise<TestDevice> {
    return new TestDevice(await Device.open(storageName), await Line.to(relayUrl));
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
