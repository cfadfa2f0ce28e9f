import { scryptAsync } from '@noble/hashes/scrypt.js';
import { sha256, sha384 } from '@noble/hashes/sha2.js';
import { bytesToHex, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';

/** Crockford's base 32, which has no I, L, O or U. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const CODE_LENGTH = 12;
/** 130 random bits, and two characters that check them. */
const KEY_LENGTH = 26;
const CHECK_LENGTH = 2;

/** 32 MB and a fraction of a second for each guess at a code. Changing it changes every room. */
const SLOW_HASH = { N: 2 ** 15, r: 8, p: 1, dkLen: 48 };

export interface RoomKeys {
  /** 32 hex digits, which the relay sees. */
  readonly id: string;
  readonly key: Uint8Array;
}

function spelled(bytes: Uint8Array, length: number): string {
  return Array.from(bytes.subarray(0, length), (byte) => ALPHABET[byte % ALPHABET.length]).join('');
}

function grouped(characters: string): string {
  return characters.replace(/.{4}(?!$)/g, '$&-');
}

/**
 * A room's code, such as `7K2M-Q9XD-4HWA`: 60 bits of a hash of its maker's key and a random salt.
 * So the code itself shows who made the room, and no other member can claim to have.
 */
export function makeRoomCode(maker: string, salt: string): string {
  return grouped(spelled(sha256(utf8ToBytes(`${maker}/${salt}`)), CODE_LENGTH));
}

function checkOf(characters: string): string {
  return spelled(sha256(utf8ToBytes(characters)), CHECK_LENGTH);
}

/** The key of a player's linked devices, as their recovery sheet shows it. It serves as a code. */
export function makeLinkKey(): string {
  const characters = spelled(randomBytes(KEY_LENGTH), KEY_LENGTH);
  return grouped(characters + checkOf(characters));
}

/** The letters and digits of a code as people type it, or of a pasted link that ends in one. */
function charactersIn(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/^.*#\/[\w-]+\//s, '')
    .replace(/%20|[^\p{L}\p{N}]/gu, '')
    .toUpperCase()
    .replace(/[IL]/g, '1')
    .replaceAll('O', '0');
}

export function parseRoomCode(text: string): string | undefined {
  const characters = charactersIn(text);
  const fits = [...characters].every((character) => ALPHABET.includes(character));
  return fits && characters.length === CODE_LENGTH ? grouped(characters) : undefined;
}

/** `mistyped` if it is as long as a key but fails its check. */
export function parseLinkKey(text: string): { key: string } | 'mistyped' | undefined {
  const characters = charactersIn(text);
  if (characters.length !== KEY_LENGTH + CHECK_LENGTH) return undefined;
  const isRight = characters.endsWith(checkOf(characters.slice(0, KEY_LENGTH)));
  return isRight ? { key: grouped(characters) } : 'mistyped';
}

/** A link's key is too long to guess, so it needs no slow hash. */
export async function deriveKeys(code: string): Promise<RoomKeys> {
  const bytes = parseLinkKey(code)
    ? sha384(utf8ToBytes(`parlour/1/link/${code}`))
    : await scryptAsync(code, 'parlour/1/room', SLOW_HASH);
  return { id: bytesToHex(bytes.subarray(0, 16)), key: bytes.slice(16) };
}
