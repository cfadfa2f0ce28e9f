import { gunzipSync } from 'fflate';
import type { Pack, PackIndex, Pictures } from './pack.ts';

/** The pack that comes with the app and cannot be removed. */
export const BUILT_IN = 'en';

// The service worker keeps the `.json` files for everyone. A `.pack` is gzipped JSON, under a
// name that no host unzips on the way, so its listed size is what the progress bar counts.
export const INDEX_PATH = 'packs/index.json';
export const PICTURES_PATH = 'packs/shared/pictures.pack';

export function packPath(language: string): string {
  return `packs/${language}.${language === BUILT_IN ? 'json' : 'pack'}`;
}

export function languageOfPath(path: string): string | undefined {
  return /^packs\/([\w-]+)\.pack$/.exec(path)?.[1];
}

export function parsePack(bytes: Uint8Array | undefined): Pack | undefined {
  const pack = parseJson(bytes) as Pack | undefined;
  return Array.isArray(pack?.categories) ? pack : undefined;
}

export function parseIndex(bytes: Uint8Array | undefined): PackIndex | undefined {
  const index = parseJson(bytes) as PackIndex | undefined;
  return Array.isArray(index?.packs) ? index : undefined;
}

export function parsePictures(bytes: Uint8Array | undefined): Pictures | undefined {
  return (parseJson(bytes) as { pictures?: Pictures } | undefined)?.pictures;
}

/** Nothing, for a file that is missing, cut short, or some network's sign-in page. */
function parseJson(bytes: Uint8Array | undefined): unknown {
  if (!bytes) return undefined;
  try {
    const isZipped = bytes[0] === 0x1f && bytes[1] === 0x8b;
    return JSON.parse(new TextDecoder().decode(isZipped ? gunzipSync(bytes) : bytes));
  } catch {
    return undefined;
  }
}
