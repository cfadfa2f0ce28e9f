// A message on the relay is: FORMAT, a nonce, then under the room's key and bound to the topic,
// its author's public key, their signature of the topic and the JSON, and the JSON.
import { xchacha20poly1305 } from '@noble/ciphers/chacha.js';
import { managedNonce } from '@noble/ciphers/utils.js';
import { ed25519, x25519 } from '@noble/curves/ed25519.js';
import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';

const FORMAT = 1;
const KEY_BYTES = 32;
const SIGNATURE_BYTES = 64;
/** JSON is padded to a multiple of this, so a message's size does not tell a word's length. */
const PADDING_BYTES = 128;

const cipher = managedNonce(xchacha20poly1305);

/** An Ed25519 key pair. The id is the public key, in hex. */
export interface Identity {
  readonly id: string;
  readonly secret: Uint8Array;
}

/** Why a message was set aside. */
export type Fault = 'damaged' | 'newer';

export function makeIdentity(secret: Uint8Array = ed25519.utils.randomSecretKey()): Identity {
  return { id: bytesToHex(ed25519.getPublicKey(secret)), secret };
}

export function digestOf(bytes: Uint8Array): string {
  return bytesToHex(sha256(bytes).subarray(0, 16));
}

/** A level of a topic that stands for `text`, and tells the relay nothing of it. */
export function disguise(key: Uint8Array, text: string): string {
  return bytesToHex(hmac(sha256, key, utf8ToBytes(text)).subarray(0, 10));
}

export function encrypt(key: Uint8Array, context: string, bytes: Uint8Array): Uint8Array {
  return concatBytes(Uint8Array.of(FORMAT), cipher(key, utf8ToBytes(context)).encrypt(bytes));
}

export function decrypt(key: Uint8Array, context: string, sealed: Uint8Array): Uint8Array | Fault {
  if (sealed[0] !== FORMAT) return (sealed[0] ?? 0) > FORMAT ? 'newer' : 'damaged';
  try {
    return cipher(key, utf8ToBytes(context)).decrypt(sealed.subarray(1));
  } catch {
    return 'damaged';
  }
}

export function sign({ secret }: Identity, bytes: Uint8Array): Uint8Array {
  return ed25519.sign(bytes, secret);
}

export function isSignedBy(id: string, signature: Uint8Array, bytes: Uint8Array): boolean {
  try {
    return ed25519.verify(signature, bytes, hexToBytes(id));
  } catch {
    return false;
  }
}

/** Says that a device holds a key. Only that key's secret can make it. */
export function proofOf(key: Identity, device: string): string {
  return bytesToHex(sign(key, utf8ToBytes(`held by ${device}`)));
}

export function isProof(proof: string, key: string, device: string): boolean {
  const isHex = /^[\da-f]{128}$/.test(proof);
  return isHex && isSignedBy(key, hexToBytes(proof), utf8ToBytes(`held by ${device}`));
}

export function seal(key: Uint8Array, author: Identity, topic: string, json: unknown): Uint8Array {
  const text = utf8ToBytes(JSON.stringify(json));
  const body = new Uint8Array(Math.ceil(text.length / PADDING_BYTES) * PADDING_BYTES).fill(32);
  body.set(text);
  const signature = sign(author, concatBytes(utf8ToBytes(topic), body));
  return encrypt(key, topic, concatBytes(hexToBytes(author.id), signature, body));
}

export function unseal(
  key: Uint8Array,
  topic: string,
  sealed: Uint8Array,
): { readonly author: string; readonly json: unknown } | Fault {
  const bytes = decrypt(key, topic, sealed);
  if (typeof bytes === 'string') return bytes;
  const author = bytes.subarray(0, KEY_BYTES);
  const signature = bytes.subarray(KEY_BYTES, KEY_BYTES + SIGNATURE_BYTES);
  const body = bytes.subarray(KEY_BYTES + SIGNATURE_BYTES);
  const signed = concatBytes(utf8ToBytes(topic), body);
  if (!isSignedBy(bytesToHex(author), signature, signed)) return 'damaged';
  try {
    return { author: bytesToHex(author), json: JSON.parse(new TextDecoder().decode(body)) };
  } catch {
    return 'damaged';
  }
}

/** Seals bytes so that only the identity with this id can read them. */
export function sealTo(id: string, bytes: Uint8Array): Uint8Array {
  const { secretKey, publicKey } = x25519.keygen();
  const shared = x25519.getSharedSecret(secretKey, ed25519.utils.toMontgomery(hexToBytes(id)));
  return concatBytes(publicKey, encrypt(sha256(concatBytes(shared, publicKey)), id, bytes));
}

/** Opens what `sealTo` sealed. It is `damaged` also if it was sealed to someone else. */
export function openSealed({ id, secret }: Identity, sealed: Uint8Array): Uint8Array | Fault {
  const publicKey = sealed.subarray(0, KEY_BYTES);
  try {
    const shared = x25519.getSharedSecret(ed25519.utils.toMontgomerySecret(secret), publicKey);
    return decrypt(sha256(concatBytes(shared, publicKey)), id, sealed.subarray(KEY_BYTES));
  } catch {
    return 'damaged';
  }
}

/** A text that only this identity can read, in hex. */
export function sealTextTo(id: string, text: string): string {
  return bytesToHex(sealTo(id, utf8ToBytes(text)));
}

export function openSealedText(identity: Identity, sealed: string | undefined): string | undefined {
  const isHex = sealed !== undefined && /^([\da-f]{2})+$/.test(sealed);
  const opened = isHex ? openSealed(identity, hexToBytes(sealed)) : 'damaged';
  return typeof opened === 'string' ? undefined : new TextDecoder().decode(opened);
}
