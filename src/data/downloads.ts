import { fail, ok, type Result } from '../engine/result.ts';
import { read } from './reads.ts';
import { flush, persist } from './writes.ts';

interface Downloading {
  /** Told how many bytes have arrived so far. */
  readonly onProgress?: (bytes: number) => void;
  readonly signal?: AbortSignal;
  /** Tells the real file from what a hotel's or a school's network sends in its place. */
  readonly isWhole?: (bytes: Uint8Array) => boolean | Promise<boolean>;
}

/** One of the site's files that was downloaded earlier. */
export async function readDownload(path: string): Promise<Uint8Array | undefined> {
  const bytes = await read<unknown>((db) => db.get('downloads', path), undefined);
  return bytes instanceof Uint8Array ? bytes : undefined;
}

export async function downloadedPaths(): Promise<string[]> {
  return (await read((db) => db.getAllKeys('downloads'), [])).map(String);
}

export async function deleteDownload(path: string): Promise<void> {
  persist(`downloads/${path}`, (db) => db.delete('downloads', path));
  await flush();
}

/** Fetches a file of the site and keeps it. IndexedDB, unlike caches, works over plain HTTP. */
export async function download(
  path: string,
  { onProgress, signal, isWhole }: Downloading = {},
): Promise<Result<Uint8Array>> {
  const bytes = await fetchBytes(path, onProgress, signal).catch(() => undefined);
  if (!bytes || (await isWhole?.(bytes)) === false) return fail('platform.problem.downloadFailed');
  persist(`downloads/${path}`, (db) => db.put('downloads', bytes, path));
  await flush();
  return ok(bytes);
}

async function fetchBytes(
  path: string,
  onProgress: Downloading['onProgress'],
  signal: AbortSignal | undefined,
): Promise<Uint8Array | undefined> {
  const response = await fetch(path, { signal: signal ?? null, cache: 'no-cache' });
  if (!response.ok || !response.body) return undefined;
  const reader = response.body.getReader();
  const chunks: BlobPart[] = [];
  let received = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    chunks.push(next.value);
    received += next.value.length;
    onProgress?.(received);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}
