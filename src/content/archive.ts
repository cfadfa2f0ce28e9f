import { concatBytes } from '@noble/hashes/utils.js';
import { Unzip, UnzipInflate, unzipSync } from 'fflate';

/** Deflate expands at most a thousandfold, so unpacking in small chunks stops close to the limit. */
const SIP_BYTES = 4096;

export function isZip(bytes: Uint8Array): boolean {
  return String.fromCharCode(...bytes.subarray(0, 4)) === 'PK\x03\x04';
}

/** The names in an archive's directory, with nothing unpacked. A broken archive has none. */
export function namesInZip(bytes: Uint8Array): string[] {
  const names: string[] = [];
  try {
    unzipSync(bytes, { filter: ({ name }) => !names.push(name) });
    return names;
  } catch {
    return [];
  }
}

/** An archive's files by name, empty unless `wanted`. Stated sizes may be false, so are not trusted. */
export function unzipWithin(
  bytes: Uint8Array,
  wanted: RegExp,
  mostBytes: number,
): Map<string, Uint8Array<ArrayBuffer>> | 'swells' | 'broken' {
  const files = new Map<string, Uint8Array[]>();
  let size = 0;
  let unfinished = 0;
  const unzip = new Unzip((file) => {
    const chunks: Uint8Array[] = [];
    files.set(file.name, chunks);
    if (!wanted.test(file.name)) return;
    unfinished++;
    if ((file.originalSize ?? 0) > mostBytes) size = Infinity;
    file.ondata = (error, chunk, final) => {
      if (error) throw error;
      size += chunk.length;
      if (final) unfinished--;
      chunks.push(chunk);
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  try {
    for (let start = 0; start < bytes.length; start += SIP_BYTES) {
      unzip.push(bytes.subarray(start, start + SIP_BYTES), start + SIP_BYTES >= bytes.length);
      if (size > mostBytes) return 'swells';
    }
  } catch {
    return 'broken';
  }
  if (unfinished > 0) return 'broken';
  return new Map([...files].map(([name, chunks]) => [name, concatBytes(...chunks)]));
}
