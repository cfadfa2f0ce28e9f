import { download } from '../../data/downloads.ts';
import { parsePictures, PICTURES_PATH } from './files.ts';
import { installedFile } from './installed.ts';
import type { Pictures } from './pack.ts';

let pictures: Pictures | undefined;
/** Shared, since a set asks for many pictures at once. */
let reading: Promise<void> | undefined;

async function readPictures(wanted: string): Promise<void> {
  pictures = (await parsePictures(await installedFile(PICTURES_PATH))) ?? pictures;
  if (pictures?.[wanted]) return;
  // A link or a set may bring a picture to someone who has no pack. It then shows offline too.
  const isWhole = async (bytes: Uint8Array): Promise<boolean> => !!(await parsePictures(bytes));
  const file = await download(PICTURES_PATH, { isWhole });
  if (file.ok) pictures = await parsePictures(file.value);
}

/** An address for an `<img>`, or `undefined` when offline before the pictures were ever fetched. */
export async function hintPictureUrl(id: string): Promise<string | undefined> {
  if (!pictures?.[id]) await (reading ??= readPictures(id).finally(() => (reading = undefined)));
  const svg = pictures?.[id];
  return svg && `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
