// A backup's file is gzipped lines of JSON: a header, then one line for each record.
import * as v from 'valibot';
import { LIMITS, MEGABYTE } from '../../../engine/limits.ts';
import { fail, ok, type Failure, type Result } from '../../../engine/result.ts';
import { momentSchema } from '../history.ts';
import type { Backup, Entry } from './backup.ts';
import { parseEntry } from './entry.ts';
import { makeLine, parseLine } from './line.ts';

const FORMAT = 1;
const KIND = 'parlour-backup';
const TIGHTEST_PACKING = 1032;

/** How every backup begins, so that any other file is told apart by its first bytes. */
const OPENING = `{"kind":"${KIND}"`;

const headerSchema = v.object({
  format: v.literal(FORMAT),
  createdAt: momentSchema,
  records: v.number(),
});

/** Ends the reading from deep inside it. */
class Refused extends Error {
  readonly failure: Failure;

  constructor(failure: Failure) {
    super(failure.problem.code);
    this.failure = failure;
  }
}

function tooLarge(key = 'tooLarge'): Failure {
  return fail(`backup.problem.${key}`, { gigabytes: LIMITS.backupBytes / (1024 * MEGABYTE) });
}

/** It refuses to write what `parseBackupFile` would refuse to read. */
export async function makeBackupFile({ createdAt, entries }: Backup): Promise<Result<Blob>> {
  const header = { kind: KIND, format: FORMAT, createdAt, records: entries.length };
  const lines = new Blob([header, ...entries].map(makeLine));
  if (lines.size > LIMITS.backupBytes) return tooLarge();
  return ok(await new Response(lines.stream().pipeThrough(new CompressionStream('gzip'))).blob());
}

export async function parseBackupFile(file: Blob): Promise<Result<Backup>> {
  try {
    return await parseLines(linesOf(await unpacked(file)));
  } catch (error) {
    return error instanceof Refused ? error.failure : fail('backup.problem.damaged');
  }
}

/** A file that a browser or its owner has already unpacked is as good as the packed one. */
async function unpacked(file: Blob): Promise<ReadableStream<Uint8Array>> {
  if (file.size > LIMITS.backupBytes) throw new Refused(tooLarge());
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  if (first !== 0x1f || second !== 0x8b) return file.stream();
  // Gzip ends with the unpacked size, so most files past the limit are refused unopened. A cut-off
  // file ends with anything, but deflate cannot pack tighter than this.
  const size = new DataView(await file.slice(-4).arrayBuffer()).getUint32(0, true);
  if (size > LIMITS.backupBytes && size <= file.size * TIGHTEST_PACKING) {
    throw new Refused(tooLarge('tooLargeOrCut'));
  }
  return file.stream().pipeThrough(new DecompressionStream('gzip'));
}

async function* chunksOf(bytes: ReadableStream<Uint8Array>): AsyncGenerator<Uint8Array> {
  const reader = bytes.getReader();
  let size = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    size += next.value.length;
    if (size > LIMITS.backupBytes) throw new Refused(tooLarge());
    yield next.value;
  }
}

async function* linesOf(bytes: ReadableStream<Uint8Array>): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  let opening = '';
  let line = '';
  for await (const chunk of chunksOf(bytes)) {
    const text = decoder.decode(chunk, { stream: true });
    opening += text.slice(0, OPENING.length - opening.length);
    if (!OPENING.startsWith(opening)) break;
    const [first = '', ...others] = text.split('\n');
    line += first;
    for (const next of others) {
      yield line;
      line = next;
    }
  }
  if (opening !== OPENING) throw new Refused(fail('backup.problem.notBackup'));
  yield line;
}

async function parseLines(lines: AsyncGenerator<string>): Promise<Result<Backup>> {
  const first = parseLine(String((await lines.next()).value)) as { format?: unknown };
  if (Number(first.format) > FORMAT) return fail('backup.problem.tooNew');
  const { createdAt, records } = v.parse(headerSchema, first);
  const entries: Entry[] = [];
  for await (const line of lines) {
    if (line.trim() !== '') entries.push(parseEntry(parseLine(line)));
  }
  return entries.length === records ? ok({ createdAt, entries }) : fail('backup.problem.damaged');
}
