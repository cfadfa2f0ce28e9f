// A backup's file is gzipped lines of JSON: a header, one line for each record, and their count.
// Bytes stand in a line as {"$bytes": BASE64}. Both ways it streams, a line at a time.
import * as v from 'valibot';
import { fromBase64, toBase64 } from '../../engine/base64.ts';
import { LIMITS, MEGABYTE } from '../../engine/limits.ts';
import { fail, ok, type Failure, type Result } from '../../engine/result.ts';
import { FORMAT } from '../database.ts';
import { withoutBytes, type Entry } from '../older/entry.ts';
import { momentSchema } from '../results.ts';

/** A file that has been read through and found whole. */
export interface BackupFile {
  readonly format: number;
  readonly createdAt: number;
  /** With names in place of their bytes, which together may not fit in memory. */
  readonly entries: readonly Entry[];
  /** Reads the file again, for those bytes. */
  readBytes(): AsyncIterable<Uint8Array> | readonly [];
}

const KIND = 'parlour-backup';
/** How every backup begins, so that any other file is told apart by its first bytes. */
const OPENING = `{"kind":"${KIND}"`;
const TIGHTEST_PACKING = 1032;
/** Short lines are packed together, since each chunk of a stream has a cost. */
const CHUNK_LENGTH = 65_536;

const keyPart = v.union([v.string(), v.number()]);
const entrySchema = v.strictTuple([v.string(), v.union([keyPart, v.array(keyPart)]), v.unknown()]);
/** Format 1 has its count in the header. */
const countSchema = v.object({ records: v.optional(v.number()) });
const headerSchema = v.object({ format: v.picklist([1, 2, FORMAT]), createdAt: momentSchema });

/** Ends the reading or writing from deep inside it. */
class Refused extends Error {
  readonly failure: Failure;

  constructor(cause: string) {
    super(cause);
    const gigabytes = LIMITS.backupBytes / (1024 * MEGABYTE);
    this.failure = fail(`backup.problem.${cause}`, { gigabytes });
  }
}

function makeLine(json: unknown): string {
  const text = JSON.stringify(json, (_, value: unknown) =>
    value instanceof Uint8Array ? { $bytes: toBase64(value) } : value,
  );
  return `${text}\n`;
}

function parseLine(line: string): unknown {
  return JSON.parse(line, (_, value: unknown) => {
    const bytes = (value as { $bytes?: unknown } | null)?.$bytes;
    return typeof bytes === 'string' ? fromBase64(bytes) : value;
  });
}

/** Someone's text cannot match this, since its quotes are escaped. */
function hasBytes(line: string): boolean {
  return line.includes('{"$bytes":"');
}

/** The text of a backup, in chunks. */
export async function* backupText(entries: AsyncIterable<Entry>): AsyncGenerator<string> {
  let chunk = makeLine({ kind: KIND, format: FORMAT, createdAt: Date.now() });
  let records = 0;
  for await (const entry of entries) {
    chunk += makeLine(entry);
    records++;
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = '';
  }
  yield chunk + makeLine({ records });
}

/** It refuses to write what `parseBackupFile` would refuse to read. */
export async function makeBackupFile(entries: AsyncIterable<Entry>): Promise<Result<Blob>> {
  const { readable, writable } = new CompressionStream('gzip');
  const writer = writable.getWriter();
  async function write(): Promise<void> {
    let size = 0;
    for await (const text of backupText(entries)) {
      const bytes = new TextEncoder().encode(text);
      size += bytes.length;
      if (size > LIMITS.backupBytes) throw new Refused('tooLarge');
      await writer.write(bytes);
    }
    await writer.close();
  }
  try {
    const [file] = await Promise.all([new Response(readable).blob(), write()]);
    // A browser that has run out of room for a blob says so only when it is read.
    await file.slice(-1).arrayBuffer();
    return ok(file);
  } catch (error) {
    writer.abort().catch(() => undefined);
    return error instanceof Refused ? error.failure : fail('backup.problem.storage');
  }
}

/** A file that a browser or its owner has already unpacked is as good as the packed one. */
async function unpacked(file: Blob): Promise<ReadableStream<Uint8Array>> {
  if (file.size > LIMITS.backupBytes) throw new Refused('tooLarge');
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  if (first !== 0x1f || second !== 0x8b) return file.stream();
  // Gzip ends with the unpacked size, so most files past the limit are refused unopened. A cut-off
  // file ends with anything, but deflate cannot pack tighter than this.
  const size = new DataView(await file.slice(-4).arrayBuffer()).getUint32(0, true);
  if (size > LIMITS.backupBytes && size <= file.size * TIGHTEST_PACKING) {
    throw new Refused('tooLargeOrCut');
  }
  return file.stream().pipeThrough(new DecompressionStream('gzip'));
}

async function* linesOf(file: Blob): AsyncGenerator<string> {
  const reader = (await unpacked(file)).getReader();
  const decoder = new TextDecoder();
  let size = 0;
  let opening = '';
  let line = '';
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    size += next.value.length;
    if (size > LIMITS.backupBytes) throw new Refused('tooLarge');
    const text = decoder.decode(next.value, { stream: true });
    opening += text.slice(0, OPENING.length - opening.length);
    if (!OPENING.startsWith(opening)) break;
    const [first = '', ...others] = text.split('\n');
    line += first;
    for (const following of others) {
      if (line.trim()) yield line;
      line = following;
    }
  }
  if (opening !== OPENING) throw new Refused('notBackup');
  if (line.trim()) yield line;
}

async function* bytesIn(file: Blob): AsyncGenerator<Uint8Array> {
  for await (const line of linesOf(file)) {
    if (hasBytes(line)) yield* withoutBytes(parseLine(line) as Entry).media.values();
  }
}

async function readThrough(file: Blob): Promise<BackupFile> {
  const lines = linesOf(file);
  const header = JSON.parse(String((await lines.next()).value)) as { format?: unknown };
  if (Number(header.format) > FORMAT) throw new Refused('tooNew');
  let { records } = v.parse(countSchema, header);
  const entries: Entry[] = [];
  let isLarge = false;
  for await (const line of lines) {
    const json: unknown = hasBytes(line) ? parseLine(line) : JSON.parse(line);
    if (!Array.isArray(json)) {
      ({ records } = v.parse(countSchema, json));
      continue;
    }
    const entry = v.parse(entrySchema, json);
    isLarge ||= hasBytes(line);
    entries.push(hasBytes(line) ? withoutBytes(entry).entry : entry);
  }
  if (entries.length !== records) throw new Refused('damaged');
  return {
    ...v.parse(headerSchema, header),
    entries,
    readBytes: () => (isLarge ? bytesIn(file) : []),
  };
}

export async function parseBackupFile(file: Blob): Promise<Result<BackupFile>> {
  try {
    return ok(await readThrough(file));
  } catch (error) {
    return error instanceof Refused ? error.failure : fail('backup.problem.damaged');
  }
}
