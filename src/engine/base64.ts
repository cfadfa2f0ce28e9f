/** Bytes are converted in chunks small enough to pass as function arguments. */
const BYTES_AT_ONCE = 8192;

export function toBase64(bytes: Uint8Array): string {
  let binary = '';
  for (let start = 0; start < bytes.length; start += BYTES_AT_ONCE) {
    const part = bytes.subarray(start, start + BYTES_AT_ONCE);
    binary += String.fromCharCode.apply(null, part as unknown as number[]);
  }
  return btoa(binary);
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

export function toBase64Url(bytes: Uint8Array): string {
  return toBase64(bytes).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export function fromBase64Url(code: string): Uint8Array {
  // Mail and chat programs wrap a link, and take the punctuation after it for part of it.
  const letters = decodeURIComponent(code).replace(/[^\w+/-]/g, '');
  return fromBase64(letters.replaceAll('-', '+').replaceAll('_', '/'));
}
