import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';

/** The values in one store of a device that was recorded with format 2. */
export function releasedValues(device: string, store: string): unknown[] {
  const file = readFileSync(`e2e/fixtures/format-2/full/${device}.jsonl.gz`);
  const lines = gunzipSync(file).toString().split('\n');
  return lines
    .filter((line) => line.startsWith(`["records",["${store}",`))
    .map((line) => JSON.parse(line) as [string, unknown, { edits: { value: unknown }[] }])
    .flatMap(([, , { edits }]) => edits.slice(-1).map(({ value }) => value));
}
