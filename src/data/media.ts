// Photos and recordings are stored apart from the records, which name them by their SHA-256.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { keysUnder } from './database.ts';
import { changeNow, collect } from './live-records.ts';
import { read } from './reads.ts';

export type Bytes = Uint8Array<ArrayBuffer>;

/** Reads the bytes that an upgrade has had no room to move, by name. */
export const unmovedMedia = new Map<string, () => Promise<Bytes | undefined>>();

export function nameOfBytes(bytes: Uint8Array): string {
  return bytesToHex(sha256(bytes));
}

/** `undefined` if they are not on this device. */
export async function readBytes(name: string): Promise<Bytes | undefined> {
  const bytes: unknown = await read((db) => db.get('media', name), undefined);
  return bytes instanceof Uint8Array ? (bytes as Bytes) : unmovedMedia.get(name)?.();
}

/** Whether anyone's records, or this player's, name bytes that are not on this device. */
export function lacksMedia(player?: string): Promise<boolean> {
  return read(async (db) => {
    const here = new Set([...(await db.getAllKeys('media')), ...unmovedMedia.keys()]);
    const lookups = db.transaction('rows').store.index('lookups');
    let cursor = await lookups.openKeyCursor(keysUnder('$media'));
    for (; cursor; cursor = await cursor.continue()) {
      const [[, name = ''], [, owner]] = [cursor.key as string[], cursor.primaryKey as string[]];
      if (!here.has(name) && owner === (player ?? owner)) return true;
    }
    return false;
  }, false);
}

/**
 * Tries once to store the changes that `make` makes, with the bytes that it gives to `keep`, which
 * names them. False means that storage refused, and that nothing was changed.
 */
export async function allOrNothing(
  make: (keep: (bytes: Uint8Array) => string) => void,
): Promise<boolean> {
  const media = new Map<string, Uint8Array>();
  const writes = collect(() =>
    make((bytes) => {
      const name = nameOfBytes(bytes);
      media.set(name, bytes);
      return name;
    }),
  );
  const written = await changeNow(async (door) => {
    for (const [name, bytes] of media) await door.putMedia(name, bytes);
    await door.write(writes);
    await door.dropMedia(media.keys());
  });
  return written !== undefined;
}
