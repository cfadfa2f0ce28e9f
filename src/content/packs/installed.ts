import { fail, ok, type Result } from '../../engine/result.ts';
import { kept, keptPaths } from '../../platform/storage/downloads.ts';
import { BUILT_IN, languageOfPath, packPath, parsePack } from './files.ts';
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
export async function loadPack(language: string): Promise<Result<Pack>> {
  const path = packPath(language);
  const pack = parsePack(await kept(path)) ?? parsePack(await fetchFile(path));
  return pack ? ok(pack) : fail('platform.problem.downloadFailed');
}

/** The languages that play offline, the built-in one first. */
export async function installedLanguages(): Promise<string[]> {
  return [BUILT_IN, ...(await keptPaths()).flatMap((path) => languageOfPath(path) ?? [])];
}
