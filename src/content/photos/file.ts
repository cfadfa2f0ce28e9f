// A deck's file is a zip of `deck.json` and an `ID.jpg` for each photo.
import { strFromU8, strToU8, zipSync } from 'fflate';
import * as v from 'valibot';
import { LIMITS, MEGABYTE } from '../../engine/limits.ts';
import { excerpt, fail, ok, type Result } from '../../engine/result.ts';
import { unzipWithin } from '../archive.ts';
import { deckSchema, type PhotoDeck } from './deck.ts';

const FORMAT = 1;
const INDEX = 'deck.json';
/** Far more than the names and captions of a full deck. */
const LONGEST_INDEX = MEGABYTE;

export interface PackedDeck {
  readonly deck: PhotoDeck;
  /** A JPEG for each photo, by its id. */
  readonly cards: ReadonlyMap<string, Uint8Array<ArrayBuffer>>;
}

/** A photo whose card is missing is left out. */
export function makeDeckFile({ deck, cards }: PackedDeck): Uint8Array<ArrayBuffer> {
  const photos = deck.photos.filter(({ id }) => cards.has(id));
  const index = strToU8(JSON.stringify({ format: FORMAT, ...deck, photos }));
  const pictures = Object.fromEntries([...cards].map(([id, card]) => [`${id}.jpg`, card]));
  return zipSync({ [INDEX]: index, ...pictures }, { level: 0 });
}

function parseIndex(bytes: Uint8Array | undefined): { format?: unknown } | null {
  if (!bytes || bytes.length > LONGEST_INDEX) return null;
  try {
    return JSON.parse(strFromU8(bytes)) as { format?: unknown } | null;
  } catch {
    return null;
  }
}

export async function parseDeckFile(file: File): Promise<Result<PackedDeck>> {
  const values = { name: excerpt(file.name), megabytes: LIMITS.deckBytes / MEGABYTE };
  if (file.size > LIMITS.deckBytes) return fail('photos.problem.large', values);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const files = unzipWithin(bytes, /^(deck\.json|[a-z\d]+\.jpg)$/, LIMITS.deckBytes);
  if (files === 'swells') return fail('photos.problem.swells', values);
  const damaged = fail('photos.problem.notDeck', values);
  if (files === 'broken') return damaged;
  const index = parseIndex(files.get(INDEX));
  const format = index?.format;
  if (typeof format === 'number' && format > FORMAT) return fail('photos.problem.newer', values);
  const parsed = v.safeParse(deckSchema, index, { abortEarly: true });
  if (!parsed.success || format !== FORMAT) return damaged;
  const cards = new Map<string, Uint8Array<ArrayBuffer>>();
  for (const { id } of parsed.output.photos) {
    const card = files.get(`${id}.jpg`);
    if (!card) return damaged;
    cards.set(id, card);
  }
  return ok({ deck: parsed.output, cards });
}
