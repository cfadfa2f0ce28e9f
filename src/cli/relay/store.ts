import type { Level } from 'level';
import { DAY_MILLIS } from '../../engine/day.ts';
import { TOPIC_ROOT, type Refusal, type RelayLimits } from '../../engine/relay.ts';

export type Database = Level<string, Buffer>;

interface Usage {
  readonly bytes: number;
  readonly usedAt: number;
}

export interface Retained {
  readonly topic: string;
  readonly payload: Buffer;
}

interface Write extends Retained {
  readonly room: string;
  readonly settle: (refusal?: Refusal) => void;
}

const USAGE = 'usage/';
const NO_USAGE: Usage = { bytes: 0, usedAt: 0 };

/** Every key that starts with `prefix`. */
function under(prefix: string): { gte: string; lt: string } {
  return { gte: prefix, lt: `${prefix}\u{10ffff}` };
}

function sizeOf(topic: string, payload: Buffer | undefined): number {
  return payload?.length ? topic.length + payload.length : 0;
}

function matches(filter: string, topic: string): boolean {
  const wanted = filter.split('/');
  const levels = topic.split('/');
  const fits = (level: string, index: number): boolean =>
    level === '#' || (index < levels.length && (level === '+' || level === levels[index]));
  return wanted.every(fits) && (wanted.at(-1) === '#' || wanted.length === levels.length);
}

/**
 * Retained messages by topic, and what each room uses. Keys are sorted, so a subscription reads
 * its own room only.
 */
export class RetainedStore {
  private readonly database: Database;
  private readonly limits: RelayLimits;
  private readonly rooms = new Map<string, Usage>();
  private totalBytes = 0;
  private waiting: Write[] = [];
  private work: Promise<void> = Promise.resolve();

  constructor(database: Database, limits: RelayLimits) {
    this.database = database;
    this.limits = limits;
  }

  async load(): Promise<void> {
    for await (const [key, value] of this.database.iterator(under(USAGE))) {
      this.account(key.slice(USAGE.length), JSON.parse(value.toString()) as Usage);
    }
  }

  /** Settles once the message would outlast a kill. An empty payload deletes the topic. */
  keep(room: string, { topic, payload }: Retained): Promise<Refusal | undefined> {
    return new Promise((settle) => {
      // Messages that arrive during one write all go in the next.
      if (this.waiting.push({ room, topic, payload, settle }) > 1) return;
      void this.inTurn(async () => {
        const writes = this.waiting.splice(0);
        await this.commit(writes).catch(() => writes.forEach((write) => write.settle('disk')));
      });
    });
  }

  async *matching(filters: readonly string[]): AsyncGenerator<Retained> {
    for (const filter of filters) {
      const prefix = filter.replace(/\/[+#].*/s, '');
      const range = prefix === filter ? { gte: filter, lte: filter } : under(prefix);
      for await (const [topic, payload] of this.database.iterator(range)) {
        if (matches(filter, topic)) yield { topic, payload };
      }
    }
  }

  /** Starts a room's idle days again. */
  touch(room: string): Promise<void> {
    return this.inTurn(async () => {
      const usage = this.rooms.get(room);
      if (!usage) return;
      const touched = { ...usage, usedAt: Date.now() };
      await this.database.put(USAGE + room, Buffer.from(JSON.stringify(touched)));
      this.account(room, touched);
    });
  }

  forgetIdleRooms(): Promise<void> {
    return this.inTurn(async () => {
      const oldest = Date.now() - this.limits.roomIdleDays * DAY_MILLIS;
      for (const [room, { usedAt }] of this.rooms) {
        if (usedAt >= oldest) continue;
        await this.database.clear(under(`${TOPIC_ROOT}/${room}/`));
        await this.database.del(USAGE + room);
        this.account(room, NO_USAGE);
        this.rooms.delete(room);
      }
    });
  }

  close(): Promise<void> {
    return this.inTurn(() => this.database.close());
  }

  /** Jobs run one at a time, so each room's usage stays exact. Failed upkeep is retried hourly. */
  private inTurn(job: () => Promise<void>): Promise<void> {
    return (this.work = this.work.then(job).catch(() => undefined));
  }

  private account(room: string, usage: Usage): void {
    this.totalBytes += usage.bytes - (this.rooms.get(room)?.bytes ?? 0);
    this.rooms.set(room, usage);
  }

  private async commit(writes: readonly Write[]): Promise<void> {
    const held = await this.database.getMany(writes.map(({ topic }) => topic));
    const values = new Map<string, Buffer>();
    const usages = new Map<string, Usage>();
    let total = this.totalBytes;
    for (const [index, { room, topic, payload, settle }] of writes.entries()) {
      const growth = sizeOf(topic, payload) - sizeOf(topic, values.get(topic) ?? held[index]);
      const bytes = (usages.get(room) ?? this.rooms.get(room) ?? NO_USAGE).bytes + growth;
      if (growth > 0 && bytes > this.limits.roomBytes) settle('roomBytes');
      else if (growth > 0 && total + growth > this.limits.relayBytes) settle('relayBytes');
      else {
        const usage = { bytes, usedAt: Date.now() };
        total += growth;
        usages.set(room, usage);
        values.set(topic, payload).set(USAGE + room, Buffer.from(JSON.stringify(usage)));
      }
    }
    await this.database.batch(
      [...values].map(([key, value]) =>
        value.length > 0 ? { type: 'put', key, value } : { type: 'del', key },
      ),
    );
    for (const [room, usage] of usages) this.account(room, usage);
    for (const { settle } of writes) settle();
  }
}

/** The database in a folder, or with no folder one in memory. */
export async function openDatabase(folder?: string): Promise<Database> {
  const options = { valueEncoding: 'buffer' };
  const database =
    folder === undefined
      ? (new (await import('memory-level')).MemoryLevel(options) as unknown as Database)
      : new (await import('level')).Level<string, Buffer>(folder, options);
  await database.open();
  return database;
}
