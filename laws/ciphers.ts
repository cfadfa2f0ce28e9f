// Takes the place of the slow and the random parts of @noble in a tab. The cipher itself is real.
// These signatures and shared secrets fit only the right keys, but anyone could work them out.
import { createHash } from 'node:crypto';
import * as cipherUtils from '@noble/ciphers/utils.js';
import * as hashUtils from '@noble/hashes/utils.js';

const NONCE_BYTES = 24;

let source = { seed: '', count: 0 };
/** By nonce: what each message held before it was sealed. */
const contents = new Map<string, Uint8Array>();

function hashOf(...parts: (Uint8Array | string)[]): Uint8Array {
  const hash = createHash('sha512');
  for (const part of parts) hash.update(part);
  return new Uint8Array(hash.digest());
}

function randomBytes(length = 32): Uint8Array {
  return hashOf(`${source.seed}/${source.count++}`).slice(0, length);
}

/** From now on, keys and nonces come from this seed. */
export function seedCiphers(seed: string): void {
  source = { seed, count: 0 };
}

export function forgetContents(): void {
  contents.clear();
}

/** What a message that the app has sealed opens to. Its first byte is its format. */
export function contentsOf(message: Uint8Array): Uint8Array | undefined {
  return contents.get(hashUtils.bytesToHex(message.subarray(1, 1 + NONCE_BYTES)));
}

const managedNonce = (cipher: Parameters<typeof cipherUtils.managedNonce>[0]): unknown => {
  const managed = cipherUtils.managedNonce(cipher, randomBytes as typeof cipherUtils.randomBytes);
  return (key: Uint8Array, context: Uint8Array) => ({
    decrypt: (sealed: Uint8Array): unknown => managed(key, context).decrypt(sealed),
    encrypt(bytes: Uint8Array): Uint8Array {
      const sealed = managed(key, context).encrypt(bytes) as Uint8Array;
      contents.set(hashUtils.bytesToHex(sealed.subarray(0, NONCE_BYTES)), bytes);
      return sealed;
    },
  });
};

const publicKeyOf = (secret: Uint8Array): Uint8Array => hashOf(secret).slice(0, 32);

const ed25519 = {
  getPublicKey: publicKeyOf,
  sign: (bytes: Uint8Array, secret: Uint8Array) => hashOf(publicKeyOf(secret), bytes),
  verify: (signature: Uint8Array, bytes: Uint8Array, key: Uint8Array) =>
    cipherUtils.equalBytes(signature, hashOf(key, bytes)),
  utils: {
    randomSecretKey: randomBytes,
    toMontgomery: (key: Uint8Array) => key,
    toMontgomerySecret: publicKeyOf,
  },
};

const x25519 = {
  keygen(): object {
    const key = randomBytes();
    return { secretKey: key, publicKey: key };
  },
  getSharedSecret: (one: Uint8Array, other: Uint8Array) =>
    one.map((byte, index) => byte ^ Number(other[index])),
};

/** By the name under which the app imports it. */
export const CIPHERS: Readonly<Record<string, object>> = {
  '@noble/ciphers/utils.js': { ...cipherUtils, managedNonce },
  '@noble/curves/ed25519.js': { ed25519, x25519 },
  '@noble/hashes/utils.js': { ...hashUtils, randomBytes },
  '@noble/hashes/scrypt.js': {
    scryptAsync: (code: string, salt: string, { dkLen }: { dkLen: number }) =>
      Promise.resolve(hashOf(salt, code).slice(0, dkLen)),
  },
};
