import { fail, ok, type Result } from '../../engine/result.ts';
import { download, readDownload, downloadedPaths } from '../../data/downloads.ts';
import {
  BUILT_IN,
  INDEX_PATH,
  languageOfPath,
  packPath,
  parseIndex,
  parsePack,
  revisionOf,
} from './files.ts';
import type { Pack } from './pack.ts';

/** How long a game waits for a corrected file before it starts with the one that it has. */
const RENEWAL_WAIT_MILLIS = 2000;

/** A file of the site, or `undefined` if it cannot be had. */
export async function fetchFile(path: string): Promise<Uint8Array | undefined> {
  try {
    const response = await fetch(path);
    return response.ok ? new Uint8Array(await response.arrayBuffer()) : undefined;
  } catch {
    return undefined;
  }
}

async function renew(path: string, installed: Uint8Array): Promise<Uint8Array> {
  const revision = (await parseIndex(await fetchFile(INDEX_PATH)))?.revisions?.[path];
  if (revision === undefined || revision === revisionOf(installed)) return installed;
  const renewed = await download(path, { isWhole: (file) => revisionOf(file) === revision });
  return renewed.ok ? renewed.value : installed;
}

/** An installed file. If the site's has changed it is replaced, now or on a slow network for next time. */
export async function installedFile(path: string): Promise<Uint8Array | undefined> {
  const installed = await readDownload(path);
  if (!installed) return undefined;
  const timeout = new Promise<Uint8Array>((resolve) =>
    setTimeout(resolve, RENEWAL_WAIT_MILLIS, installed),
  );
  return Promise.race([renew(path, installed), timeout]);
}

/** A pack from this device or, failing that, from the site without installing it. */
export async function loadPack(language: string): Promise<Result<Pack>> {
  const path = packPath(language);
  const pack =
    (await parsePack(await installedFile(path))) ?? (await parsePack(await fetchFile(path)));
  return pack ? ok(pack) : fail('platform.problem.downloadFailed');
}

/** The languages that play offline, the built-in one first. */
export async function installedLanguages(): Promise<string[]> {
  return [BUILT_IN, ...(await downloadedPaths()).flatMap((path) => languageOfPath(path) ?? [])];
}
