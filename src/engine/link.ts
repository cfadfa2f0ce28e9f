import { deflateSync, Inflate } from 'fflate';
import { fromBase64Url, toBase64Url } from './base64.ts';
import { LIMITS, MEGABYTE } from './limits.ts';
import { fail, ok, type Failure, type Result } from './result.ts';
import { parseSave, type Save } from './save.ts';

/** Deflate expands at most a thousandfold, so unpacking in small chunks stops close to the limit. */
const SIP_BYTES = 512;

/** The CODE of a link: JSON, raw-deflated, in base64url. */
export function makeCode(json: unknown): Result<string> {
  const bytes = new TextEncoder().encode(JSON.stringify(json));
  if (bytes.length > LIMITS.linkBytes) return tooLarge();
  return ok(toBase64Url(deflateSync(bytes, { level: 9 })));
}

export function parseCode(code: string): Result<unknown> {
  try {
    const text = inflateWithinLimit(fromBase64Url(code), LIMITS.linkBytes);
    return text === undefined ? tooLarge() : ok(JSON.parse(text));
  } catch {
    return fail('engine.problem.linkDamaged');
  }
}

export function parseSaveLink(code: string): Result<Save> {
  const json = parseCode(code);
  return json.ok ? parseSave(json.value) : json;
}

function tooLarge(): Failure {
  return fail('engine.problem.linkTooLarge', { megabytes: LIMITS.linkBytes / MEGABYTE });
}

/** The text that was deflated, or `undefined` if it has more bytes than the limit. */
export function inflateWithinLimit(packed: Uint8Array, limit: number): string | undefined {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  let text = '';
  let size = 0;
  const inflater = new Inflate((chunk, final) => {
    size += chunk.length;
    text += decoder.decode(chunk, { stream: !final });
  });
  for (let start = 0; start < packed.length; start += SIP_BYTES) {
    inflater.push(packed.subarray(start, start + SIP_BYTES), start + SIP_BYTES >= packed.length);
    if (size > limit) return undefined;
  }
  return text;
}
