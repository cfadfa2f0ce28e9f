// What a tab with a network has besides: timers that go off, a relay, and a window that can be hidden.
import type { LiveSession } from '../../src/play/session/live-session.ts';
import { queueTask } from '../browser.ts';
import type { Device } from '../world.ts';
import { Client } from './broker.ts';
import type { Timer } from './clock.ts';
import type { Network } from './network.ts';

export type Online = typeof import('./app.ts');

/** A browser runs a hidden tab's timers no sooner than this. */
const HIDDEN_MILLIS = 1000;

interface Handle {
  timer?: Timer;
  isCleared?: boolean;
}

export class Page {
  /** Set once the tab has loaded it. */
  app = {} as Online;
  readonly document = Object.assign(new EventTarget(), {
    hidden: false,
    querySelector: () => ({ content: 'relay' }),
  });
  /** The game of a room's that it shows. */
  table: { route: string; player: string; session: LiveSession; leave(): void } | undefined;
  private readonly window = new EventTarget();
  private readonly network: Network;
  private readonly device: Device;
  private readonly clients: Client[] = [];
  private isClosed = false;

  constructor(network: Network, device: Device) {
    [this.network, this.device] = [network, device];
  }

  globals(): Record<string, unknown> {
    const { clock, broker } = this.network;
    const openedAt = clock.now - 1000;
    const clear = (handle: Handle = {}): void => {
      handle.isCleared = true;
      if (handle.timer) clock.clear(handle.timer);
    };
    const random = (): number => this.device.world.chance.below(1000) / 1000;
    return {
      document: this.document,
      addEventListener: this.window.addEventListener.bind(this.window),
      location: { href: 'http://localhost/', hash: '' },
      history: { pushState: () => undefined, replaceState: () => undefined },
      navigator: {},
      performance: { now: () => clock.now - openedAt },
      Math: Object.create(Math, { random: { value: random } }) as unknown,
      setTimeout: (work: () => void, millis = 0) => this.set({}, millis, work),
      setInterval: (work: () => void, millis: number) => {
        const again = (): void => (this.set(handle, millis, again), work());
        const handle: Handle = this.set({}, millis, again);
        return handle;
      },
      requestAnimationFrame: queueTask,
      clearTimeout: clear,
      clearInterval: clear,
      MQTT: {
        connect: (_: string, options: ConstructorParameters<typeof Client>[2]) => {
          this.clients.push(new Client(broker, this.network.lineOf(this.device), options));
          return this.clients.at(-1);
        },
      },
    };
  }

  setHidden(isHidden: boolean): void {
    if (this.document.hidden === isHidden) return;
    this.document.hidden = isHidden;
    this.document.dispatchEvent(new Event('visibilitychange'));
  }

  /** A person comes to it. What a full disk has kept out comes now, and not in the middle of a deed. */
  wake(): void {
    this.setHidden(false);
    const pages = this.device.openTabs.map(({ page }) => page as Page);
    for (const link of pages.flatMap(({ app }) => app.links.peek())) {
      if (link.taker.problem.peek()) void link.takeAll();
    }
  }

  noteOnline(): void {
    this.window.dispatchEvent(new Event('online'));
  }

  /** It leaves a table when another player sits down, or the room moves. */
  follow(player: string): void {
    const { table, app } = this;
    if (table && (table.player !== player || table.route !== app.path.peek())) this.leaveTable();
  }

  leaveTable(): void {
    this.table?.leave();
    this.table = undefined;
  }

  /** Nothing wakes it any more. */
  close(): void {
    this.isClosed = true;
    for (const client of this.clients) client.removeAllListeners().end();
  }

  private set(handle: Handle, millis: number, work: () => void): Handle {
    const run = (): void => void (this.isClosed || handle.isCleared || work());
    const wait = Math.max(millis, this.document.hidden ? HIDDEN_MILLIS : 0);
    if (millis > 0) handle.timer = this.network.clock.set(wait, run);
    else queueTask(run);
    return handle;
  }
}
