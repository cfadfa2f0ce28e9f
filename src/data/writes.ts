import { database, forgetConnection, saving, type Database } from './database.ts';

type Write = (database: Database) => Promise<unknown>;

const RETRY_MILLIS = 5000;

const waiting = new Map<string, Write>();
let running: Promise<void> | undefined;
/** How many writes in a row have failed with an `UnknownError`. */
let unknownErrors = 0;
let retry: ReturnType<typeof setTimeout> | undefined;

/**
 * Stores something without making the player wait. Writes run in order, and a later one with the
 * same key takes the place of one still waiting. One that fails is tried again until it works.
 */
export function persist(key: string, write: Write): void {
  enqueue(key, write);
  void flush();
}

/** As `persist`, for a write to another database. It starts at once, and this settles once it is tried. */
export function persistNow(key: string, write: () => Promise<unknown>): Promise<unknown> {
  return write().catch(() => persist(key, write));
}

/** As `persist`, but the write starts at the next `flush`, which any read or write brings. */
export function enqueue(key: string, write: Write): void {
  waiting.set(key, write);
}

/** Settles once everything waiting has been tried. */
export function flush(): Promise<void> {
  if (waiting.size > 0) running ??= drain();
  return running ?? Promise.resolve();
}

/** For a change that the player waits for. It is tried once; false means that nothing changed. */
export async function attempt(write: Write): Promise<boolean> {
  await flush();
  return succeeds(write);
}

async function succeeds(write: Write): Promise<boolean> {
  try {
    await write(await database());
    unknownErrors = 0;
    return true;
  } catch (error) {
    // Anything else is a fault of ours, which must not pass unseen for a full disk.
    if (!(error instanceof DOMException)) console.error(error);
    const name = (error as Error | null)?.name;
    unknownErrors = name === 'UnknownError' ? unknownErrors + 1 : 0;
    // A full disk is no fault of the connection's.
    if (name !== 'QuotaExceededError') forgetConnection();
    return false;
  }
}

async function drain(): Promise<void> {
  clearTimeout(retry);
  const failed = new Set<Write>();
  for (const [key, write] of nextWrites(failed)) {
    // After an `UnknownError`, a new connection is tried at once.
    const done = (await succeeds(write)) || (unknownErrors === 1 && (await succeeds(write)));
    if (!done) failed.add(write);
    else if (waiting.get(key) === write) waiting.delete(key);
  }
  running = undefined;
  if (waiting.size === 0) saving.value = 'working';
  else if (saving.peek() !== 'newer') {
    saving.value = unknownErrors > 1 ? 'lost' : 'stopped';
    retry = setTimeout(() => void flush(), RETRY_MILLIS);
  }
}

/** Takes in the writes that arrive while earlier ones are running. */
function* nextWrites(failed: ReadonlySet<Write>): Generator<[string, Write]> {
  for (;;) {
    const next = [...waiting].find(([, write]) => !failed.has(write));
    if (!next) return;
    yield next;
  }
}
