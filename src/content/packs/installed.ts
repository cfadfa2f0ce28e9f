import { fail, ok, type Result } from '../../engine/result.ts';
import { kept, keptPaths } from '../../platform/storage/downloads.ts';
import { BUILT_IN, languageOfPath, packPath, parsePack, STARTER_PATH } from './files.ts';
import type { Pack } from './pack.ts';

/** A file of the site, or nothing if it cannot be had. */
export async function fetchFile(path: string): Promise<Uint8Array | undefined> {
  try {
    const response = await fetch(path);
    return response.ok ? new Uint8Array(await response.arrayBuffer()) : undefined;
  } catch {
    return undefined;
  }
}

/** A pack from this device or, failing that, from the site without installing it. */
export function loadPack(language: string): Promise<Result<Pack>> {
  return loadPackFile(packPath(language));
}

export function loadStarter(): Promise<Result<Pack>> {
  return loadPackFile(STARTER_PATH);
}

async function loadPackFile(path: string): Promise<Result<Pack>> {
  const pack = (await parsePack(await kept(path))) ?? (await parsePack(await fetchFile(path)));
  return pack ? ok(pack) : fail('platform.problem.downloadFailed');
}

/** The languages that play offline, the built-in one first. */
export async function installedLanguages(): Promise<string[]> {
  return [BUILT_IN, ...(await keptPaths()).flatMap((path) => languageOfPath(path) ?? [])];
}
