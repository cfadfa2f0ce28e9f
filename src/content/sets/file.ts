// A set's file is a zip of `set.json`, an `ID.jpg` for each photo and an `ID.wav` for each voice.
// The first release wrote `deck.json` instead.
import { strFromU8, strToU8, zipSync, type Zippable } from 'fflate';
import { readBytes, type Bytes } from '../../data/media.ts';
import { LIMITS, MEGABYTE } from '../../engine/limits.ts';
import { excerpt, fail, ok, type Result } from '../../engine/result.ts';
import { unzipWithin } from '../archive.ts';
import { copyOf, decodeSet, encodeSet, SET_FORMAT, withoutMedia } from './encoding.ts';
import type { SetCopy } from './encoding.ts';
import { visibleMedia } from './library.ts';
import { fromReleasedFile } from './released.ts';
import { storedMediaId, storedMediaOf, type ItemSet } from './set.ts';
import type { Framing } from './stored-item.ts';
import { isWav } from './voice.ts';

const INDEX = 'set.json';
/** The same items then make the same bytes, which a room sends only once. */
const FIXED_DATE = '2000-01-01T12:00';
const OLD_INDEX = 'deck.json';
const WANTED = /^((set|deck)\.json|[a-z\d]+\.(jpg|wav))$/;
const EXTENSIONS = [
  ['picture', 'jpg'],
  ['voice', 'wav'],
] as const;

export interface SetFile {
  readonly set: SetCopy;
  /** Each photo's card and each recording, by id. */
  readonly media: ReadonlyMap<string, Bytes>;
}

/** What lies outside a photo's frame stays behind. */
export async function fileOf(set: ItemSet): Promise<SetFile> {
  const visible = await visibleMedia();
  const media = new Map<string, Bytes>();
  const framings: Record<string, Framing> = {};
  for (const id of set.items.flatMap(storedMediaOf)) {
    const clip = visible.get(id)?.media.clip;
    const bytes = clip && (await readBytes(clip.bytes));
    if (bytes) media.set(id, bytes);
    if (bytes && clip.at) framings[id] = { at: clip.at, of: clip.of, cuts: clip.cuts };
  }
  return { set: { ...copyOf(set), framings }, media };
}

/** A photo or voice whose bytes are lost is left out, so that the file still opens. */
export function makeSetFile({ set, media }: SetFile): Result<Bytes> {
  const files: Record<string, Bytes> = {};
  for (const [field, extension] of EXTENSIONS) {
    for (const id of set.items.flatMap((item) => storedMediaId(item[field]) ?? [])) {
      const bytes = media.get(id);
      if (bytes) files[`${id}.${extension}`] = bytes;
    }
  }
  const items = set.items.map((item) => withoutMedia(item, (id) => !media.has(id)));
  const index = strToU8(JSON.stringify(encodeSet({ ...set, items })));
  const size = Object.values(files).reduce((sum, { length }) => sum + length + 200, index.length);
  if (size > LIMITS.deckBytes) {
    return fail('sets.problem.large', { name: set.title, megabytes: LIMITS.deckBytes / MEGABYTE });
  }
  const zippable: Zippable = { [INDEX]: [index, { level: 6 }], ...files };
  return ok(zipSync(zippable, { level: 0, mtime: FIXED_DATE }));
}

/** Whether every photo and voice is there. Some may still be on their way from a linked device. */
export function isWhole({ set, media }: SetFile): boolean {
  return set.items.flatMap(storedMediaOf).every((id) => media.has(id));
}

/** Any set, or a section of one, as a file for others to play with, which must lack nothing. */
export async function packSet(set: ItemSet): Promise<Result<Bytes>> {
  const contents = await fileOf(set);
  return isWhole(contents) ? makeSetFile(contents) : fail('sets.problem.stillComing');
}

function parseJson(bytes: Uint8Array | undefined): { format?: unknown } | null {
  try {
    return JSON.parse(strFromU8(bytes ?? new Uint8Array())) as { format?: unknown } | null;
  } catch {
    return null;
  }
}

/** Whether a file is a set's, as against a workbook or a document, which are zips too. */
export async function isSetFile(file: File): Promise<boolean> {
  // A zip starts with the name of its first entry, at byte 30. One that was repacked may not.
  const firstName = await file.slice(30, 39).text();
  return /^(set|deck)\.json/.test(firstName) || /\.zip$/i.test(file.name);
}

export async function parseSetFile(file: File): Promise<Result<SetFile>> {
  const values = { name: excerpt(file.name), megabytes: LIMITS.deckBytes / MEGABYTE };
  if (file.size > LIMITS.deckBytes) return fail('sets.problem.large', values);
  const files = unzipWithin(new Uint8Array(await file.arrayBuffer()), WANTED, LIMITS.deckBytes);
  if (files === 'swells') return fail('sets.problem.swells', values);
  const damaged = fail('sets.problem.notSet', values);
  if (files === 'broken') return damaged;
  const index = parseJson(files.get(INDEX) ?? files.get(OLD_INDEX));
  if (Number(index?.format) > SET_FORMAT) return fail('sets.problem.newer', values);
  const set = decodeSet(index) ?? fromReleasedFile(index);
  if (!set) return damaged;
  const media = new Map<string, Bytes>();
  for (const item of set.items) {
    for (const [field, extension] of EXTENSIONS) {
      const id = storedMediaId(item[field]);
      if (!id) continue;
      const bytes = files.get(`${id}.${extension}`);
      if (!bytes || (field === 'voice' && !isWav(bytes))) return damaged;
      media.set(id, bytes);
    }
  }
  return ok({ set, media });
}
