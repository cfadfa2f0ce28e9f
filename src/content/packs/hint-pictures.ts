import { kept } from '../../platform/storage/downloads.ts';
import { parsePictures, PICTURES_PATH } from './files.ts';
import { fetchFile } from './installed.ts';
import type { Pictures } from './pack.ts';

let pictures: Pictures | undefined;

/** An address for an `<img>`, or nothing when offline with no pack installed. */
export async function hintPictureUrl(id: string): Promise<string | undefined> {
  if (!pictures?.[id]) pictures = (await parsePictures(await kept(PICTURES_PATH))) ?? pictures;
  // A link may bring a picture to someone who has no pack.
  if (!pictures?.[id]) pictures = (await parsePictures(await fetchFile(PICTURES_PATH))) ?? pictures;
  const svg = pictures?.[id];
  return svg && `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
