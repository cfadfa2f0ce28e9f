import { Unzip, UnzipInflate } from 'fflate';
import { LIMITS, MEGABYTE } from '../../../engine/limits.ts';
import { fail, ok, type Result } from '../../../engine/result.ts';

/** A sheet's XML is about three times the size of the same words as text. */
const MOST_UNPACKED = 3 * LIMITS.wordListBytes;
/** Deflate swells a thousandfold at most, so small sips stop a swelling archive near the limit. */
const SIP_BYTES = 4096;

/** An archive's files by name. Those not `wanted` are empty. A small claimed size proves nothing. */
export function unzipTexts(bytes: Uint8Array, wanted: RegExp): Result<Map<string, string>> {
  const texts = new Map<string, string>();
  let size = 0;
  let unfinished = 0;
  const unzip = new Unzip((file) => {
    texts.set(file.name, '');
    if (!wanted.test(file.name)) return;
    const decoder = new TextDecoder();
    unfinished++;
    if ((file.originalSize ?? 0) > MOST_UNPACKED) size = Infinity;
    file.ondata = (error, chunk, final) => {
      if (error) throw error;
      size += chunk.length;
      if (final) unfinished--;
      texts.set(file.name, texts.get(file.name) + decoder.decode(chunk, { stream: !final }));
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  try {
    for (let start = 0; start < bytes.length; start += SIP_BYTES) {
      unzip.push(bytes.subarray(start, start + SIP_BYTES), start + SIP_BYTES >= bytes.length);
      if (size > MOST_UNPACKED) {
        return fail('lists.problem.swells', { megabytes: MOST_UNPACKED / MEGABYTE });
      }
    }
  } catch {
    return fail('lists.problem.archive');
  }
  return unfinished > 0 ? fail('lists.problem.archive') : ok(texts);
}
