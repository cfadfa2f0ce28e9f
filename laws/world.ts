// Devices and their tabs. Each device has its own storage and date, and each tab its own modules.
import type { Signal } from '@preact/signals';
import type { OwnSet } from '../src/content/sets/library.ts';
import type { SlotStore } from '../src/data/slot-store.ts';
import { randomFor, type Random } from '../src/engine/random.ts';
import type { LiveSession } from '../src/play/session/live-session.ts';
import { idle, queueTask } from './browser.ts';
import { loadApp, type App } from './bundle.ts';
import { NOTHING, readHoldings, type Holdings } from './holdings.ts';
import { Ledger, type Seen } from './ledger.ts';
import type { Network } from './relay/network.ts';
import { Page } from './relay/page.ts';
import type { Copy, Parcel } from './step.ts';

export const DAY = 86_400_000;
export const YEARS_APART = [2027, 2019, 2041].map((year) => Date.UTC(year, 5, 1, 12));

export class World {
  readonly ledger = new Ledger();
  readonly devices: readonly Device[];
  /** Feeds, backups, files and links stay about, to be opened late or again. */
  readonly parcels: Parcel[] = [];
  readonly copies: Copy[] = [];
  /** What the app has logged as a fault of its own. */
  readonly errors: unknown[] = [];
  /** Where ids and keys come from. Each step has its own, so dropping one changes no other's. */
  chance: Random;
  readonly seed: string;
  /** The name of the break that is on, if any. */
  readonly broken: string;
  /** Without one, changes travel only as parcels. */
  network: Network | undefined;

  constructor(seed: string, dates: readonly number[], broken = '') {
    [this.seed, this.broken] = [seed, broken];
    this.chance = randomFor(seed, 'start');
    this.devices = dates.map((date) => new Device(this, date));
  }
}

export class Device {
  readonly world: World;
  indexedDB = new IDBFactory();
  readonly notes = new Map<string, string>();
  readonly tabs: (Tab | undefined)[] = [];
  date: number;
  holdings: Holdings = NOTHING;
  seen: Seen = new Set();
  /** Changes that came before some that it has been given. */
  skipped: Seen = new Set();
  /** By the device that it has followed: the last cursor, and all that was seen there by then. */
  readonly followed = new Map<Device, { cursor: number; seen: Seen }>();
  /** By each thing in Recently deleted: the dates on which the bin was tidied while it was there. */
  readonly binDates = new Map<string, Set<string>>();
  private db: IDBDatabase | undefined;

  constructor(world: World, date: number) {
    [this.world, this.date] = [world, date];
  }

  /** Part of what has come may be of no use yet, such as a game's head without its moves. */
  get hasGaps(): boolean {
    return [...this.skipped].some((step) => !this.seen.has(step));
  }

  get openTabs(): Tab[] {
    return this.tabs.filter((tab) => tab !== undefined);
  }

  /** Opens a tab, or loads it afresh. */
  async open(place: number): Promise<Tab> {
    const tab = new Tab(this, this.tabs[place]?.notes);
    this.tabs[place]?.page?.close();
    this.tabs[place] = tab;
    await tab.app.loadPlayers();
    if (tab.page) (tab.page.app = await tab.app.loadOnline()).followRelay();
    await this.settle();
    return tab;
  }

  /** The browser clears all that it has stored, and the app is opened again. */
  async empty(): Promise<Tab> {
    for (const tab of this.tabs.splice(0)) tab?.page?.close();
    for (const stored of [this.notes, this.binDates]) stored.clear();
    [this.indexedDB, this.db] = [new IDBFactory(), undefined];
    return this.open(0);
  }

  /** False if no tab had anything to take in. */
  hear(): boolean {
    return this.openTabs.filter((tab) => tab.hear()).length > 0;
  }

  /** Lets the tabs that are awake hear each other, until all is quiet. */
  async settle(): Promise<void> {
    do await idle();
    while (this.hear());
  }

  async look(): Promise<Holdings> {
    this.db ??= await new Promise<IDBDatabase>((resolve) => {
      const request = this.indexedDB.open('parlour');
      request.onsuccess = () => resolve(request.result);
    });
    return (this.holdings = await readHoldings(this.db));
  }
}

function storageOf(notes: Map<string, string>): Pick<Storage, 'getItem' | 'setItem'> {
  return { getItem: (name) => notes.get(name) ?? null, setItem: notes.set.bind(notes) };
}

function dateOn(device: Device): unknown {
  return class extends Date {
    static override now = (): number => device.date;

    constructor(time: number | string = device.date) {
      super(time);
    }
  };
}

/** The device's storage, which notes each connection that is made through it. */
function noting(factory: IDBFactory, connections: Set<IDBDatabase>): Partial<IDBFactory> {
  return {
    cmp: (one, other) => factory.cmp(one, other),
    open(name, version) {
      const request = factory.open(name, version);
      request.addEventListener('success', () => connections.add(request.result));
      return request;
    },
  };
}

interface Channel {
  readonly name: string;
  onmessage?: (message: { data: unknown }) => void;
}

export interface Table {
  readonly session: LiveSession;
  readonly store: SlotStore;
  readonly watched: Signal<boolean>;
  /** The player has been told that another tab had already played on. */
  isOvertaken: boolean;
}

export class Tab {
  readonly device: Device;
  readonly app: App;
  readonly notes: Map<string, string>;
  readonly page: Page | undefined;
  readonly connections = new Set<IDBDatabase>();
  table: Table | undefined;
  /** While it is asleep it hears nothing, and shows the sets as they were. */
  asleep: { readonly sets: OwnSet[]; readonly seen: Seen } | undefined;
  private readonly timers = new Set<() => void>();
  private readonly unheard: [Channel, unknown][] = [];
  private readonly channels = new Set<Channel>();

  constructor(device: Device, notes = new Map<string, string>()) {
    [this.device, this.notes] = [device, notes];
    const { world, indexedDB } = device;
    const openChannel = (name: string): Channel => this.newChannel(name);
    const page = (this.page = world.network && new Page(world.network, device));
    const storage = { localStorage: storageOf(device.notes), sessionStorage: storageOf(notes) };
    let ticks = 0;
    this.app = loadApp({
      BROKEN: world.broken,
      indexedDB: noting(indexedDB, this.connections),
      globalThis: { ...storage, document: page?.document },
      document: { hidden: true },
      Date: dateOn(device),
      performance: { now: () => (ticks += 10) },
      crypto: { getRandomValues: (all: Uint32Array) => all.map(() => world.chance.below(2 ** 32)) },
      console: { error: (error: unknown) => world.errors.push(error) },
      setTimeout: (work: () => void, delay = 0) => {
        if (delay > 0) this.timers.add(work);
        else queueTask(work);
        return work;
      },
      clearTimeout: (work: () => void) => this.timers.delete(work),
      BroadcastChannel: function (name: string) {
        return openChannel(name);
      },
      ...page?.globals(),
    });
  }

  /** The id of whoever is playing. */
  get me(): string {
    return this.app.player.peek().id;
  }

  get seen(): Seen {
    return this.asleep?.seen ?? this.device.seen;
  }

  async sets(): Promise<OwnSet[]> {
    return this.asleep?.sets ?? this.app.listSets();
  }

  /** Lets time pass until its timers have gone off. */
  wait(): void {
    const due = [...this.timers];
    this.timers.clear();
    due.forEach(queueTask);
  }

  leaveTable(): void {
    if (this.table) this.table.watched.value = false;
    this.table?.session.close();
    this.table = undefined;
  }

  /** False if there was nothing to take in. */
  hear(): boolean {
    const isOthers = this.table !== undefined && this.table.store.slot.player !== this.me;
    if (isOthers) this.leaveTable();
    this.page?.follow(this.me);
    const news = this.asleep ? [] : this.unheard.splice(0);
    for (const [channel, data] of news) {
      queueTask(() => this.channels.has(channel) && channel.onmessage?.({ data }));
    }
    return isOthers || news.length > 0;
  }

  private newChannel(name: string): Channel {
    const postMessage = (data: unknown): void => {
      for (const tab of this.device.openTabs) {
        const others = [...tab.channels].filter((one) => one.name === name && one !== channel);
        for (const other of others) tab.unheard.push([other, structuredClone(data)]);
      }
    };
    const channel = { name, postMessage, close: (): unknown => this.channels.delete(channel) };
    this.channels.add(channel);
    return channel;
  }
}
