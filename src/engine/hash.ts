/** 32 well-mixed bits from a text: FNV-1a, then MurmurHash3's finish. Saves depend on it. */
export function hash(text: string, salt = 0): number {
  let bits = 0x811c9dc5 ^ Math.imul(salt, 0x9e3779b9);
  for (let index = 0; index < text.length; index++) {
    bits = Math.imul(bits ^ text.charCodeAt(index), 0x01000193);
  }
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/** A short name for a JSON value, the same whenever the value is. */
export function fingerprint(value: unknown): string {
  const text = JSON.stringify(value);
  return [1, 2].map((salt) => hash(text, salt).toString(36).padStart(7, '0')).join('');
}
