import model from './model.json';

/** From the site's root. The name holds the checksum, so a new model is a new address. */
export const MODEL_PATH = modelPath(model.checksum);
export const MODEL_BYTES = model.bytes;

export function modelPath(checksum: string): string {
  return `models/2048-${checksum}.bin`;
}

/** FNV-1a, which finds accidents and works where `crypto.subtle` does not. */
export function checksumOf(bytes: Uint8Array): string {
  let sum = 0x811c9dc5;
  for (let at = 0; at < bytes.length; at++) sum = Math.imul(sum ^ (bytes[at] as number), 0x1000193);
  return (sum >>> 0).toString(16).padStart(8, '0');
}

/** Whether these bytes are the model, whole and unchanged. */
export function isModel(bytes: Uint8Array): boolean {
  return bytes.length === MODEL_BYTES && checksumOf(bytes) === model.checksum;
}
