// The relay, each device's line to it, and the passing of time.
import { idle } from '../browser.ts';
import type { Device, World } from '../world.ts';
import { Broker, type Line } from './broker.ts';
import { Clock } from './clock.ts';
import { Story } from './story.ts';

/** Longer than any wait of the app's before it tries again. */
const QUIET_MILLIS = 35_000;
const LONGEST_MILLIS = 240_000;
/** How long a person waits for an answer. */
const PATIENCE_MILLIS = 20_000;

export class Network {
  readonly clock = new Clock();
  readonly broker = new Broker(this.clock);
  readonly story = new Story();
  private readonly world: World;
  private readonly lines = new Map<Device, Line>();

  constructor(world: World) {
    this.world = world;
  }

  lineOf(device: Device): Line {
    const millis = [5, 20, 60][this.world.devices.indexOf(device)] ?? 5;
    const line = this.lines.get(device) ?? { millis, packetsLeft: Infinity };
    this.lines.set(device, line);
    return line;
  }

  mend(device: Device): void {
    const line = this.lineOf(device);
    const wasCut = line.packetsLeft === 0;
    line.packetsLeft = Infinity;
    if (wasCut) for (const { page } of device.openTabs) page?.noteOnline();
  }

  /** Lets this much time pass, or less if `isDone` says so. */
  async pass(millis: number, isDone = (): unknown => false): Promise<void> {
    const { clock, world } = this;
    const end = clock.now + millis;
    for (await this.settle(); !isDone(); await this.settle()) {
      const [before, timer] = [clock.now, clock.next(end)];
      for (const device of world.devices) device.date += clock.now - before;
      if (!timer) return;
      timer.work();
    }
  }

  /** `undefined` if a person would have stopped waiting. */
  async waitFor<T>(promise: Promise<T>): Promise<T | undefined> {
    let settled: { value: T } | undefined;
    void promise.then((value) => (settled = { value }));
    await this.pass(PATIENCE_MILLIS, () => settled);
    return settled?.value;
  }

  /** False if the devices never stop sending. */
  async becomeQuiet(): Promise<boolean> {
    const { broker, clock } = this;
    const since = clock.now;
    const isQuiet = (): boolean =>
      clock.now - Math.max(since, broker.changedAt) > QUIET_MILLIS && broker.packetsUnderWay === 0;
    await this.pass(LONGEST_MILLIS, isQuiet);
    return isQuiet();
  }

  private async settle(): Promise<void> {
    do await idle();
    while (this.world.devices.filter((device) => device.hear()).length > 0);
  }
}
