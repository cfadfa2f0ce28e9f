// A device's line to the relay: a TCP proxy on loopback that counts, slows, pauses and cuts.
import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Server, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

/** Connections that share a rate take turns by this much, as TCP's segments do. */
const SEGMENT_BYTES = 1460;
/** A timer that fires this late costs the line nothing. */
const SLACK_MILLIS = 20;

/** `up` is from the device to the relay. */
type Direction = 'up' | 'down';

/** So many bytes a second each way. Lines that are given the same one share it. */
export class Rate {
  private readonly bytesPerSecond: number;
  private readonly freeAt = { up: 0, down: 0 };

  constructor(bytesPerSecond: number) {
    this.bytesPerSecond = bytesPerSecond;
  }

  async carry(direction: Direction, bytes: number): Promise<void> {
    const start = Math.max(this.freeAt[direction], performance.now() - SLACK_MILLIS);
    this.freeAt[direction] = start + (bytes * 1000) / this.bytesPerSecond;
    const wait = this.freeAt[direction] - performance.now();
    if (wait > 0) await sleep(wait);
  }
}

export class Line {
  /** The relay's address, by way of this line. */
  readonly url: string;
  /** What has crossed it since it was made or reset, with the WebSocket's and TLS's own bytes. */
  bytes = { up: 0, down: 0 };
  connections = 0;
  rate: Rate | undefined;
  private readonly server: Server;
  private readonly sockets = new Set<Socket>();
  private isCut = false;
  private paused: { readonly ended: Promise<void>; end(): void } | undefined;

  private constructor(server: Server, target: string) {
    const url = new URL(target);
    const port = Number(url.port);
    url.port = String((server.address() as AddressInfo).port);
    this.url = url.href;
    this.server = server.on('connection', (near) => this.join(near, port));
  }

  static async to(target: string): Promise<Line> {
    const server = createServer({ noDelay: true }).listen(0, '127.0.0.1');
    await once(server, 'listening');
    return new Line(server, target);
  }

  resetCounts(): void {
    this.bytes = { up: 0, down: 0 };
    this.connections = 0;
  }

  /** Ends its connections, with whatever is in flight, and refuses new ones. */
  cut(): void {
    this.isCut = true;
    for (const socket of this.sockets) socket.destroy();
  }

  /** Holds back all that the relay sends, and loses none of it. */
  pause(): void {
    let end = (): void => undefined;
    const ended = new Promise<void>((resolve) => (end = resolve));
    this.paused ??= { ended, end };
  }

  /** Ends a cut or a pause. */
  mend(): void {
    this.isCut = false;
    this.paused?.end();
    this.paused = undefined;
  }

  close(): void {
    this.cut();
    this.server.close();
  }

  private join(near: Socket, port: number): void {
    if (this.isCut) return void near.destroy();
    this.connections++;
    const far = connect({ port, host: '127.0.0.1', noDelay: true });
    for (const socket of [near, far]) {
      this.sockets.add(socket);
      socket.on('error', () => undefined).on('close', () => this.sockets.delete(socket));
    }
    this.carry('up', near, far).catch(() => far.destroy());
    this.carry('down', far, near).catch(() => near.destroy());
  }

  private async carry(direction: Direction, from: Socket, to: Socket): Promise<void> {
    for await (const chunk of from as AsyncIterable<Buffer>) {
      const step = this.rate ? SEGMENT_BYTES : chunk.length;
      for (let offset = 0; offset < chunk.length; offset += step) {
        const part = chunk.subarray(offset, offset + step);
        if (this.rate) await this.rate.carry(direction, part.length);
        if (this.paused && direction === 'down') await this.paused.ended;
        if (to.destroyed) return;
        this.bytes[direction] += part.length;
        to.write(part);
      }
    }
    to.end();
  }
}
