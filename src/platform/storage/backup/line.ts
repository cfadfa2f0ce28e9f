// One line of a backup is JSON. Bytes stand in it as {"$bytes": BASE64} or {"$buffer": BASE64}.

/** Few enough to pass as arguments. */
const BYTES_AT_ONCE = 8192;

function toBase64(bytes: Uint8Array): string {
  let binary = '';
  for (let start = 0; start < bytes.length; start += BYTES_AT_ONCE) {
    binary += String.fromCharCode(...bytes.subarray(start, start + BYTES_AT_ONCE));
  }
  return btoa(binary);
}

function fromBase64(text: string): Uint8Array {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

export function makeLine(json: unknown): string {
  const text = JSON.stringify(json, (_, value: unknown) => {
    if (value instanceof Uint8Array) return { $bytes: toBase64(value) };
    return value instanceof ArrayBuffer ? { $buffer: toBase64(new Uint8Array(value)) } : value;
  });
  return `${text}\n`;
}

/** Throws if the line is damaged. */
export function parseLine(line: string): unknown {
  return JSON.parse(line, (_, value: unknown) => {
    const { $bytes, $buffer } = (value ?? {}) as Record<string, unknown>;
    if (typeof $bytes === 'string') return fromBase64($bytes);
    return typeof $buffer === 'string' ? fromBase64($buffer).buffer : value;
  });
}
