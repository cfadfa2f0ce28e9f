import { LIMITS, MEGABYTE } from '../../../engine/limits.ts';
import { fail, ok, type Result } from '../../../engine/result.ts';
import { unzipWithin } from '../../archive.ts';

/** A sheet's XML is about three times the size of the same words as text. */
const MOST_UNPACKED = 3 * LIMITS.wordListBytes;

/** An archive's files by name. Those not `wanted` are empty. */
export function unzipTexts(bytes: Uint8Array, wanted: RegExp): Result<Map<string, string>> {
  const files = unzipWithin(bytes, wanted, MOST_UNPACKED);
  if (files === 'broken') return fail('lists.problem.archive');
  if (files === 'swells') {
    return fail('lists.problem.swells', { megabytes: MOST_UNPACKED / MEGABYTE });
  }
  const decoder = new TextDecoder();
  return ok(new Map([...files].map(([name, file]) => [name, decoder.decode(file)])));
}
