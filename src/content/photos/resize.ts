// Every picture is drawn on a canvas and encoded anew, so only its pixels are kept: the browser
// applies the EXIF orientation as it draws, and the place, date and camera are left behind.
import { LIMITS, MEGABYTE } from '../../engine/limits.ts';
import { excerpt, fail, ok, type Result } from '../../engine/result.ts';
import {
  areaOf,
  CARD,
  FIRST_FRAME,
  scaledDown,
  type Area,
  type Frame,
  type Size,
} from './frame.ts';

const WHOLE: Size = { width: 1600, height: 1600 };
const QUALITY = 0.85;
/** More than any phone takes. A small file can claim enough pixels to exhaust the memory. */
const MOST_MEGAPIXELS = 250;

type Jpeg = Uint8Array<ArrayBuffer>;

export interface ResizedPhoto {
  /** Upright and scaled down. It is kept so that the frame can be moved later. */
  readonly whole: Jpeg;
  readonly frame: Frame;
  /** What is inside the frame. */
  readonly card: Jpeg;
}

function blank({ width, height }: Size): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  // JPEG would turn clear parts black.
  context.fillStyle = '#fff';
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = 'high';
  return context;
}

function drawn(source: CanvasImageSource, area: Area, most: Size): HTMLCanvasElement {
  const size = scaledDown(area, most);
  const context = blank(size);
  const { left, top, width, height } = area;
  context.drawImage(source, left, top, width, height, 0, 0, size.width, size.height);
  return context.canvas;
}

export function wholeOf(image: HTMLImageElement): HTMLCanvasElement {
  return drawn(image, { left: 0, top: 0, width: image.width, height: image.height }, WHOLE);
}

/** A quarter turn clockwise. */
export function turned(picture: HTMLCanvasElement): HTMLCanvasElement {
  const context = blank({ width: picture.height, height: picture.width });
  context.setTransform(0, 1, -1, 0, picture.height, 0);
  context.drawImage(picture, 0, 0);
  return context.canvas;
}

async function jpegOf(canvas: HTMLCanvasElement): Promise<Jpeg> {
  const blob = await new Promise<Blob | null>((done) => canvas.toBlob(done, 'image/jpeg', QUALITY));
  if (!blob) throw new Error('The picture could not be encoded.');
  return new Uint8Array(await blob.arrayBuffer());
}

export function cardOf(whole: HTMLCanvasElement, frame: Frame): Promise<Jpeg> {
  return jpegOf(drawn(whole, areaOf(frame, whole), CARD));
}

/** Calls `use` with the image, whose size is known but pixels not yet decoded, then frees it. */
export async function withImage<T>(
  blob: Blob,
  use: (image: HTMLImageElement) => T | Promise<T>,
): Promise<T> {
  const image = new Image();
  image.src = URL.createObjectURL(blob);
  try {
    await new Promise((onload, onerror) => Object.assign(image, { onload, onerror }));
    return await use(image);
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

async function isHeic(file: File): Promise<boolean> {
  const brand = await file.slice(4, 12).text();
  return /^ftyp(he[iv]|mif1|msf1)/.test(brand);
}

async function encodePhoto(image: HTMLImageElement): Promise<ResizedPhoto> {
  // Decoding first keeps the page moving. Where a browser declines, drawing decodes it.
  await image.decode().catch(() => undefined);
  const canvas = wholeOf(image);
  const [whole, card] = await Promise.all([jpegOf(canvas), cardOf(canvas, FIRST_FRAME)]);
  return { whole, frame: FIRST_FRAME, card };
}

/** A file as a picture: upright, scaled down, framed and without its metadata. */
export async function resizePhoto(file: File): Promise<Result<ResizedPhoto>> {
  const name = excerpt(file.name);
  if (file.size === 0) return fail('sets.problem.empty', { name });
  if (file.size > LIMITS.photoBytes) {
    return fail('sets.problem.large', { name, megabytes: LIMITS.photoBytes / MEGABYTE });
  }
  try {
    return await withImage(file, async (image) =>
      image.width * image.height > MOST_MEGAPIXELS * 1e6
        ? fail('sets.problem.pixels', { name, megapixels: MOST_MEGAPIXELS })
        : ok(await encodePhoto(image)),
    );
  } catch {
    const heic = await isHeic(file).catch(() => false);
    return fail(heic ? 'sets.problem.heic' : 'sets.problem.unreadable', { name });
  }
}

export function snapshotOf(video: HTMLVideoElement): Promise<Jpeg> {
  const area = { left: 0, top: 0, width: video.videoWidth, height: video.videoHeight };
  return jpegOf(drawn(video, area, WHOLE));
}
