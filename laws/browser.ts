// The part of a browser that all tabs share: the queue of tasks, and a disk that can fail.
import 'fake-indexeddb/auto';
import { vi } from 'vitest';

const tasks: (() => void)[] = [];
let onIdle: (() => void)[] = [];
let isRunning = false;

/** A tick that a microtask asks for comes after all other microtasks, as a browser's task does. */
function runSoon(): void {
  isRunning = true;
  void Promise.resolve().then(() => process.nextTick(runNext));
}

function runNext(): void {
  const task = tasks.shift();
  if (task) {
    runSoon();
    return task();
  }
  isRunning = false;
  onIdle.forEach((resolve) => resolve());
  onIdle = [];
}

export function queueTask(task: () => void): void {
  tasks.push(task);
  if (!isRunning) runSoon();
}

/** Waits until no tab and no database has anything left to do. */
export function idle(): Promise<void> {
  if (!isRunning) runSoon();
  return new Promise((resolve) => onIdle.push(resolve));
}

/**
 * Takes the place of Node's slow `structuredClone`, for the types that the app stores. A copy is
 * frozen, so it need not be copied again to be read.
 */
function clone(value: unknown): unknown {
  if (value instanceof Uint8Array) return value.slice();
  if (Object.isFrozen(value)) return value;
  if (value instanceof Map) return new Map([...value].map(([key, one]) => [key, clone(one)]));
  if (Array.isArray(value)) return Object.freeze(value.map(clone));
  const copy: Record<string, unknown> = {};
  for (const name in value as object) copy[name] = clone((value as typeof copy)[name]);
  return Object.freeze(copy);
}

/** From the `at`th write on, the disk is full, or else the tab has been killed. */
export interface Cut {
  readonly kind: 'full' | 'killed';
  readonly at: number;
}

let cut: Cut | undefined;
let writes = 0;
let isOnDisk: (db: IDBDatabase) => boolean;

/** Calling what it returns ends the cut, and says whether any write met it. */
export function cutWrites(
  next: Cut | undefined,
  only: typeof isOnDisk = () => true,
): () => boolean {
  [cut, writes, isOnDisk] = [next, 0, only];
  return () => {
    cut = undefined;
    return writes >= (next?.at ?? Infinity);
  };
}

for (const method of ['put', 'delete'] as const) {
  const write = Reflect.get(IDBObjectStore.prototype, method) as () => unknown;
  Reflect.set(IDBObjectStore.prototype, method, function (this: IDBObjectStore, ...given: []) {
    const { transaction } = this;
    const isRooms = transaction.db.name === 'parlour-rooms';
    const isSpared = isRooms && transaction.mode === 'versionchange';
    const canFail = !isSpared && (method === 'put' || cut?.kind === 'killed');
    if (!cut || !canFail || !isOnDisk(transaction.db) || ++writes < cut.at) {
      return write.apply(this, given);
    }
    if (!isRooms) throw new DOMException('Cut', 'QuotaExceededError');
    // The rooms' storage counts on the browser to take back the rest of the transaction.
    const request = write.apply(this, given);
    transaction.abort();
    return request;
  });
}

/** Has fake-indexeddb use the queue and the clone above while `work` runs. */
export async function inBrowser<T>(work: () => Promise<T>): Promise<T> {
  vi.stubGlobal('setImmediate', queueTask);
  vi.stubGlobal('structuredClone', clone);
  try {
    return await work();
  } finally {
    cutWrites(undefined);
    await idle();
    vi.unstubAllGlobals();
  }
}
