import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The built site lies beside the built command, in `dist/`. */
export const SITE = fileURLToPath(new URL(/* @vite-ignore */ '../site', import.meta.url));

export function readSiteFile(path: string): Promise<Uint8Array> {
  return readFile(join(SITE, path));
}
