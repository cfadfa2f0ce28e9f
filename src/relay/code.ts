import { scryptAsync } from '@noble/hashes/scrypt.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

/** Crockford's base 32, which has no I, L, O or U. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const CODE_LENGTH = 12;

/** 32 MB and a fraction of a second for each guess at a code. Changing it changes every room. */
const SLOW_HASH = { N: 2 ** 15, r: 8, p: 1, dkLen: 48 };

export interface RoomKeys {
  /** 32 hex digits, which the relay sees. */
  readonly id: string;
  readonly key: Uint8Array;
}

function grouped(characters: string): string {
  return characters.replace(/.{4}(?!$)/g, '$&-');
}

/**
 * A room's code, such as `7K2M-Q9XD-4HWA`: 60 bits of a hash of its maker's key and a random salt.
 * So the code itself shows who made the room, and no other member can claim to have.
 */
export function makeRoomCode(maker: string, salt: string): string {
  const bytes = sha256(utf8ToBytes(`${maker}/${salt}`)).subarray(0, CODE_LENGTH);
  return grouped(Array.from(bytes, (byte) => ALPHABET[byte % ALPHABET.length]).join(''));
}

/** Reads a code as people type it, or a pasted link that ends in one. */
export function parseRoomCode(text: string): string | undefined {
  const characters = text
    .normalize('NFKC')
    .replace(/^.*#\/[\w-]+\//s, '')
    .replace(/%20|[^\p{L}\p{N}]/gu, '')
    .toUpperCase()
    .replace(/[IL]/g, '1')
    .replaceAll('O', '0');
  const fits = [...characters].every((character) => ALPHABET.includes(character));
  return fits && characters.length === CODE_LENGTH ? grouped(characters) : undefined;
}

export async function deriveKeys(code: string): Promise<RoomKeys> {
  const bytes = await scryptAsync(code, 'parlour/1/room', SLOW_HASH);
  return { id: bytesToHex(bytes.subarray(0, 16)), key: bytes.slice(16) };
}
