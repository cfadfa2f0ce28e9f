// All that one device has written in a room. Its signed head holds the latest entries and names an
// index, which names the pages that hold the rest. So a head is small, and vouches for everything.
import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { deflateSync } from 'fflate';
import * as v from 'valibot';
import { hash } from '../engine/hash.ts';
import { MEGABYTE } from '../engine/limits.ts';
import { inflateWithinLimit } from '../engine/link.ts';
import { RELAY_LIMITS } from '../engine/relay.ts';
import { digestOf, isSignedBy, sign, type Identity } from './seal.ts';

const ID_BYTES = 32;
const SIGNATURE_BYTES = 64;
/** A head is padded to a multiple of this, so that its size does not tell a word's length. */
const PADDING_BYTES = 128;
const MOST_UNPACKED_BYTES = 64 * MEGABYTE;
/** The JSON in one page, on average at most. */
const PAGE_BYTES = 16_000;
/** Packed: the earlier entries that a head keeps beside a new one, and the most that it holds. */
const EARLIER_TAIL_BYTES = 400;
const MOST_TAIL_BYTES = 2000;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const fileSchema = v.object({
  digest: v.string(),
  bytes: v.pipe(count, v.maxValue(RELAY_LIMITS.roomBytes)),
  /** Its name among a device's photos and voices, if that is where its bytes are kept. */
  media: v.optional(v.string()),
});

const entrySchema = v.object({
  name: v.string(),
  /** The version of the head that first held it. */
  at: count,
  /** Absent in a head's entry that takes back one in the pages. */
  value: v.optional(v.unknown()),
  file: v.optional(fileSchema),
});

const bodySchema = v.object({
  /** The id of the room that it was signed for. It stays good when the room moves. */
  room: v.string(),
  /** Its author's date, or more: it only ever rises. */
  version: count,
  /** The version that its author had stored when it signed this, in case this is never stored. */
  after: v.optional(count),
  index: v.optional(fileSchema),
  tail: v.array(entrySchema),
});

const indexSchema = v.array(fileSchema);
const pageSchema = v.array(entrySchema);

export type FileRef = v.InferOutput<typeof fileSchema>;
export type Entry = v.InferOutput<typeof entrySchema>;
/** A new entry, or with no value the removal of one. */
export type Draft = Omit<Entry, 'at'>;

export interface Head extends v.InferOutput<typeof bodySchema> {
  readonly device: string;
  /** Its author's id, their signature, and the packed body. */
  readonly signed: Uint8Array;
  readonly stamp: string;
}

/** The bytes of an index and its pages, by digest. */
export type Pages = ReadonlyMap<string, Uint8Array>;

/** A head with all that it names. */
export interface Snapshot {
  readonly head: Head;
  readonly pages: Pages;
  readonly folded: readonly Entry[];
  readonly entries: ReadonlyMap<string, Entry>;
}

export function pack(json: string): Uint8Array {
  return deflateSync(utf8ToBytes(json));
}

/** `undefined` if it is damaged, or unpacks to more than any device would write. */
export function unpack<T>(bytes: Uint8Array, schema: v.GenericSchema<unknown, T>): T | undefined {
  try {
    return v.parse(schema, JSON.parse(inflateWithinLimit(bytes, MOST_UNPACKED_BYTES) ?? ''));
  } catch {
    return undefined;
  }
}

export function refOf(bytes: Uint8Array): FileRef {
  return { digest: digestOf(bytes), bytes: bytes.length };
}

function packedSize(entries: readonly Entry[]): number {
  return pack(JSON.stringify(entries)).length;
}

function signHead(author: Identity, body: v.InferOutput<typeof bodySchema>): Head {
  const packed = pack(JSON.stringify(body));
  const length = PADDING_BYTES - (packed.length % PADDING_BYTES);
  const padded = concatBytes(packed, new Uint8Array(length).fill(length));
  const signed = concatBytes(hexToBytes(author.id), sign(author, padded), padded);
  return { ...body, device: author.id, signed, stamp: digestOf(signed) };
}

/** The device that a signed head claims to be from. */
export function authorOf(signed: Uint8Array): string {
  return bytesToHex(signed.subarray(0, ID_BYTES));
}

/** `undefined` if it is forged or damaged. */
export function openHead(signed: Uint8Array): Head | undefined {
  const device = authorOf(signed);
  const signature = signed.subarray(ID_BYTES, ID_BYTES + SIGNATURE_BYTES);
  const padded = signed.subarray(ID_BYTES + SIGNATURE_BYTES);
  if (!isSignedBy(device, signature, padded)) return undefined;
  const body = unpack(padded.subarray(0, -(padded.at(-1) ?? 0)), bodySchema);
  return body && { ...body, device, signed, stamp: digestOf(signed) };
}

/**
 * Puts entries in pages. The same entries give the same bytes, so a device that has followed every
 * head works the pages out for itself, and only a page that has changed is ever fetched.
 */
export function fold(entries: Iterable<Entry>): { index: FileRef; pages: Pages } {
  const texts = [...entries]
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .map(({ name, at, value, file }) => {
      const ref = file && { digest: file.digest, bytes: file.bytes, media: file.media };
      return [name, JSON.stringify({ name, at, value, file: ref })] as const;
    });
  const size = texts.reduce((sum, [, text]) => sum + text.length, 0);
  const length = 2 ** Math.ceil(Math.log2(Math.max(1, size / PAGE_BYTES)));
  const buckets = Array.from({ length }, (): string[] => []);
  for (const [name, text] of texts) buckets[hash(name) % length]?.push(text);
  const pages = buckets.filter((one) => one.length > 0).map((one) => pack(`[${one.join()}]`));
  const index = pack(JSON.stringify(pages.map(refOf)));
  const all = [index, ...pages].map((bytes) => [digestOf(bytes), bytes] as const);
  return { index: refOf(index), pages: new Map(all) };
}

/** The files that a head's pages are, as far as those at hand tell. */
export function pagesNamedBy({ index }: Head, atHand: Pages): FileRef[] {
  const bytes = index && atHand.get(index.digest);
  return index ? [index, ...((bytes && unpack(bytes, indexSchema)) ?? [])] : [];
}

/** Given all of its pages. An entry that is as it was in `earlier` stays the same object. */
export function snapshotOf(head: Head, atHand: Pages, earlier?: Snapshot): Snapshot {
  const isSame = earlier && earlier.head.index?.digest === head.index?.digest;
  const digests = isSame ? [] : pagesNamedBy(head, atHand).map(({ digest }) => digest);
  const named = digests.map((digest) => [digest, atHand.get(digest) ?? new Uint8Array()] as const);
  const pages = isSame ? earlier.pages : new Map(named);
  const folded = isSame
    ? earlier.folded
    : named.slice(1).flatMap(([, bytes]) => unpack(bytes, pageSchema) ?? []);
  const entries = new Map<string, Entry>();
  for (const entry of [...folded, ...head.tail]) {
    const known = earlier?.entries.get(entry.name);
    if (entry.value === undefined) entries.delete(entry.name);
    else entries.set(entry.name, known?.at === entry.at ? known : entry);
  }
  return { head, pages, folded, entries };
}

/** The next snapshot of this device's. With no drafts, it only empties the head into the pages. */
export function nextSnapshot(
  base: Snapshot | undefined,
  drafts: readonly Draft[],
  { author, ...signing }: Pick<Head, 'room' | 'version' | 'after'> & { author: Identity },
): Snapshot {
  const fresh = drafts.map((draft) => ({ ...draft, at: signing.version }));
  const names = new Set(drafts.map(({ name }) => name));
  const earlier = base?.head.tail.filter(({ name }) => !names.has(name)) ?? [];
  const known = [...(base?.entries.values() ?? [])];
  const make = (tail: Entry[], folded?: ReturnType<typeof fold>): Snapshot => {
    const index = folded?.index ?? base?.head.index;
    const head = signHead(author, { ...signing, index, tail });
    return snapshotOf(head, folded?.pages ?? new Map(), base);
  };
  if (packedSize(fresh) > MOST_TAIL_BYTES) {
    const kept = known.filter(({ name }) => !names.has(name));
    return make([], fold([...kept, ...fresh.filter(({ value }) => value !== undefined)]));
  }
  const isRoomy = drafts.length > 0 && packedSize(earlier) <= EARLIER_TAIL_BYTES;
  return isRoomy ? make([...earlier, ...fresh]) : make(fresh, fold(known));
}

export function filesIn(snapshot: Snapshot | undefined): FileRef[] {
  return [...(snapshot?.entries.values() ?? [])].flatMap(({ file }) => file ?? []);
}

/** What `mine` has changed since the version that it shares with `theirs`, to be written over that. */
export function changesSince(
  shared: number,
  mine: Snapshot | undefined,
  theirs: Snapshot,
): Draft[] {
  const written = [...(mine?.entries.values() ?? [])].filter(
    ({ name, at }) => at > shared && at >= (theirs.entries.get(name)?.at ?? 0),
  );
  const removed = [...theirs.entries.values()].filter(
    ({ name, at }) => at <= shared && !mine?.entries.has(name),
  );
  return [...written, ...removed.map(({ name }) => ({ name }))];
}

/** Whether a head that is left alone should be emptied: it is large, or its pages hold what is gone. */
export function needsFolding({ head }: Snapshot): boolean {
  const hasRemovals = head.tail.some(({ value }) => value === undefined);
  return hasRemovals || packedSize(head.tail) > EARLIER_TAIL_BYTES;
}
