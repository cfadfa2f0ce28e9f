import { fail, ok, type Result } from '../../engine/result.ts';
import { download, deleteDownload, readDownload, downloadedPaths } from '../../data/downloads.ts';
import {
  BUILT_IN,
  INDEX_PATH,
  packPath,
  parseIndex,
  parsePack,
  parsePictures,
  PICTURES_PATH,
} from './files.ts';
import { fetchFile, installedLanguages } from './installed.ts';
import { closestLanguage, entriesOf, type PackListing, type Pack } from './pack.ts';

export interface Listing extends PackListing {
  readonly installed: boolean;
  /** What installing it would fetch: its own `bytes`, and the pictures unless they are here. */
  readonly downloadBytes: number;
}

interface Installing {
  /** Called with the share that has arrived, from 0 to 1. */
  readonly onProgress?: (share: number) => void;
  readonly signal?: AbortSignal;
}

/** Every pack of the site, with those for the `preferred` tags first. */
export async function listPacks(preferred: readonly string[]): Promise<Result<Listing[]>> {
  const index = await parseIndex(await fetchFile(INDEX_PATH));
  if (!index) return fail('platform.problem.downloadFailed');
  const installed = await installedLanguages();
  const pictureBytes = (await downloadedPaths()).includes(PICTURES_PATH) ? 0 : index.pictureBytes;
  const languages = index.packs.map(({ language }) => language);
  const order = [...preferred.map((tag) => closestLanguage(tag, languages)), ...languages];
  const listings = index.packs.map((offer) => ({
    ...offer,
    installed: installed.includes(offer.language),
    downloadBytes: offer.bytes + (offer.language === BUILT_IN ? 0 : pictureBytes),
  }));
  return ok(listings.sort((a, b) => order.indexOf(a.language) - order.indexOf(b.language)));
}

/** Keeps a pack and its pictures on this device. After a failure, it is not installed. */
export async function installPack(
  { language, bytes, downloadBytes }: Listing,
  { onProgress, signal }: Installing = {},
): Promise<Result<Pack>> {
  const fetchAndKeep = (path: string, before: number): Promise<Result<Uint8Array>> =>
    download(path, {
      signal,
      onProgress: (received) => onProgress?.(Math.min(1, (before + received) / downloadBytes)),
      isWhole: async (file) =>
        (await (path === PICTURES_PATH ? parsePictures : parsePack)(file)) !== undefined,
    });

  // The pictures come first, so that closing the tab half-way leaves no pack without them.
  let pictures = await parsePictures(await readDownload(PICTURES_PATH));
  if (!pictures) {
    const file = await fetchAndKeep(PICTURES_PATH, 0);
    if (!file.ok) return file;
    pictures = await parsePictures(file.value);
  }
  const file = await fetchAndKeep(packPath(language), downloadBytes - bytes);
  if (!file.ok) return file;
  const pack = (await parsePack(file.value)) as Pack;

  // Pictures that came with an older pack may lack some of this one's.
  if (entriesOf(pack).some(({ picture }) => picture && !pictures?.[picture])) {
    const renewed = await fetchAndKeep(PICTURES_PATH, downloadBytes);
    if (!renewed.ok) return deleteDownload(packPath(language)).then(() => renewed);
  }
  return ok(pack);
}

/** The pictures go with the last pack that uses them. */
export async function removePack(language: string): Promise<void> {
  await deleteDownload(packPath(language));
  if ((await installedLanguages()).length === 1) await deleteDownload(PICTURES_PATH);
}
