import { CARD } from './frame.ts';

const [START, FRAME, SCAN, END] = [0xd8, 0xc0, 0xda, 0xd9];
/** JFIF's header, and the tables for decoding. */
const PLAIN_SEGMENTS = [0xe0, 0xdb, 0xc4, 0xdd];
const COLOUR_PROFILE = 'ICC_PROFILE';

/** Whether pixels alone follow, up to the end of the image and of the file. */
function isOneScan(scan: Uint8Array): boolean {
  const isMarker = (byte: number, at: number): boolean =>
    scan[at - 1] === 0xff && byte !== 0 && (byte < 0xd0 || byte > 0xd7);
  return scan.findIndex(isMarker) === scan.length - 1 && scan.at(-1) === END;
}

/** Whether it is a whole JPEG no larger than a card, with no place, date, camera or comment. */
export function isPlainCard(jpeg: Uint8Array): boolean {
  const numberAt = (at: number): number => (jpeg[at] ?? 0) * 256 + (jpeg[at + 1] ?? 0);
  if (jpeg[0] !== 0xff || jpeg[1] !== START) return false;
  let fits = false;
  for (let at = 2; jpeg[at] === 0xff; at += 2 + numberAt(at + 2)) {
    const marker = jpeg[at + 1] ?? 0;
    const name = String.fromCharCode(...jpeg.subarray(at + 4, at + 4 + COLOUR_PROFILE.length));
    if (marker === SCAN) return fits && isOneScan(jpeg.subarray(at + 2 + numberAt(at + 2)));
    if (marker === FRAME) fits = numberAt(at + 5) <= CARD.height && numberAt(at + 7) <= CARD.width;
    else if (!PLAIN_SEGMENTS.includes(marker) && name !== COLOUR_PROFILE) return false;
  }
  return false;
}
