import { nameOfBytes, type Bytes } from '../media.ts';

/** One row of a database as it was stored, which is also a line of a backup. */
export type Entry = readonly [store: string, key: IDBValidKey, record: unknown];

/** An entry with each of its photos or recordings replaced by its name. */
export function withoutBytes([store, key, record]: Entry): {
  entry: Entry;
  media: Map<string, Bytes>;
} {
  const media = new Map<string, Bytes>();
  // What could not be read is kept just as it was found.
  if (store === 'damaged') return { entry: [store, key, record], media };
  const named = mapDeep(record, (part) => {
    if (!(part instanceof Uint8Array)) return undefined;
    const name = nameOfBytes(part);
    media.set(name, part as Bytes);
    return name;
  });
  return { entry: [store, key, named], media };
}

/** A copy of a value in which each part is what `replace` gives for it, unless that is `undefined`. */
export function mapDeep(
  value: unknown,
  replace: (part: unknown, name: string) => unknown,
  name = '',
): unknown {
  const replaced = replace(value, name);
  if (replaced !== undefined || !value || typeof value !== 'object') return replaced ?? value;
  if (Array.isArray(value)) return value.map((part) => mapDeep(part, replace));
  const entries = Object.entries(value).map(([field, part]) => [
    field,
    mapDeep(part, replace, field),
  ]);
  return Object.fromEntries(entries);
}
