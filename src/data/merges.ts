// The merges that a kind of record can declare, besides the latest edit winning.
import * as v from 'valibot';
import { byOutline, outline, type Fields } from './stored-record.ts';

/** Keeps the value with the greater number in this field. */
export function higher<Field extends string>(field: Field) {
  return <T extends Readonly<Record<Field, number>>>(one: T, other: T): T =>
    (one[field] - other[field] || byOutline(one, other)) > 0 ? one : other;
}

/** When each field was last changed. `ALL` has the time of those that are not named. */
export const timesSchema = v.record(v.string(), v.pipe(v.number(), v.finite()));

const ALL = '*';

interface Timed {
  readonly times: v.InferOutput<typeof timesSchema>;
}

/** The `times` of a value that was made, or last changed as a whole, at this time. */
export function madeAt(time: number): Timed['times'] {
  return { [ALL]: time };
}

export function timeOf({ times }: Timed, field: string): number {
  return times[field] ?? times[ALL] ?? 0;
}

/** When any of it was last changed. */
export function lastTimeOf({ times }: Timed): number {
  return Math.max(0, ...Object.values(times));
}

/** A value with these fields changed at this time. A field that stays as it was keeps its time. */
export function withFields<T extends Timed>(value: T, changes: object, at: number): T {
  const times = { ...value.times };
  for (const [field, changed] of Object.entries(changes)) {
    const isSame = outline(changed) === outline(value[field as keyof T]);
    if (!isSame) times[field] = Math.max(at, timeOf(value, field) + 1);
  }
  return { ...value, ...changes, times };
}

/** Each field goes to whichever copy changed it last, so that two edits of one thing both stay. */
export function byField<T extends Timed>(one: T, other: T): T {
  const times = madeAt(Math.max(timeOf(one, ALL), timeOf(other, ALL)));
  const merged: Record<string, unknown> = {};
  for (const field of Object.keys({ ...one, ...other, ...one.times, ...other.times })) {
    if (field === 'times' || field === ALL) continue;
    const [a, b] = [one, other].map((side) => (side as Timed as unknown as Fields)[field]);
    const isFirst = (timeOf(one, field) - timeOf(other, field) || byOutline(a, b)) > 0;
    const [value, at] = isFirst ? [a, timeOf(one, field)] : [b, timeOf(other, field)];
    if (value !== undefined) merged[field] = value;
    if (at !== times[ALL]) times[field] = at;
  }
  return { ...merged, times } as unknown as T;
}
