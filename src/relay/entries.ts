// A room's entries as they are read: from each device's snapshot, this tab's drafts, and format 2.
import { computed, untracked } from '@preact/signals';
import * as v from 'valibot';
import type { Source } from './pieces.ts';
import type { Draft, Entry, FileRef, Snapshot } from './heads.ts';
import type { OlderEntries } from './older.ts';
import type { Replica } from './replica.ts';
import type { Uploads } from './uploads.ts';

/** A named JSON value that one device has written. It stays the same object until it changes. */
export interface RoomEntry<T> {
  /** Its author's id, proved by their signature. */
  readonly device: string;
  readonly name: string;
  readonly value: T;
  readonly file: FileRef | undefined;
  /** When it was written, by its author's date, which may be years wrong. */
  readonly at: number;
  /** False until the relay has acknowledged it, and its file. */
  readonly delivered: boolean;
}

type Held = Draft & { readonly at?: number; readonly topic?: string };

/** The first level of a name. */
function kindOf(name: string): string {
  return name.split('/', 1)[0] ?? '';
}

const kinds = new WeakMap<Snapshot, Map<string, Entry[]>>();

function entriesOfKind(snapshot: Snapshot, kind: string): Entry[] {
  const byKind = kinds.get(snapshot) ?? new Map<string, Entry[]>();
  if (!kinds.has(snapshot)) {
    for (const entry of snapshot.entries.values()) {
      if (!byKind.get(kindOf(entry.name))?.push(entry)) byKind.set(kindOf(entry.name), [entry]);
    }
    kinds.set(snapshot, byKind);
  }
  return byKind.get(kind) ?? [];
}

export class Entries {
  private readonly replica: Replica;
  private readonly older: OlderEntries;
  private readonly uploads: Uploads;
  private readonly device: string;
  /** By schema and entry: what was last read. `null` if it does not fit. */
  private readonly parsed = new WeakMap<object, WeakMap<Held, RoomEntry<unknown> | null>>();
  private readonly olderInUse = computed(() =>
    [...this.older.entries.value.values()].filter(
      ({ device }) => !this.replica.snapshots.value.has(device),
    ),
  );

  constructor(replica: Replica, older: OlderEntries, uploads: Uploads) {
    this.replica = replica;
    this.older = older;
    this.uploads = uploads;
    this.device = replica.device.identity.id;
  }

  read<T>(name: string, schema: v.GenericSchema<unknown, T>): RoomEntry<T>[] {
    return this.under(name)
      .flatMap(([device, held]) => this.parse(device, held, schema) ?? [])
      .sort((a, b) => a.at - b.at || (a.name + a.device < b.name + b.device ? -1 : 1));
  }

  own(name: string): Draft | undefined {
    const { drafts, own } = this.replica;
    const held = drafts.peek().get(name) ?? own.peek()?.entries.get(name);
    return held?.value === undefined ? undefined : held;
  }

  ownNames(): string[] {
    const { drafts, own } = this.replica;
    const names = new Set([...(own.peek()?.entries.keys() ?? []), ...drafts.peek().keys()]);
    return [...names].filter((name) => this.own(name));
  }

  /** Where the file is that an entry of this name has now. */
  fileOf({ device, name }: RoomEntry<unknown>): Source | undefined {
    const [, held] =
      this.under(name).find((one) => one[0] === device && one[1].name === name) ?? [];
    return held?.file && (held.topic ? { ...held.file, olderTopic: held.topic } : held.file);
  }

  /** The size of all the room's files, once this device's entry of that name has this one. */
  bytesWith(name: string, file: FileRef): number {
    const files = new Map(untracked(() => this.uploads.named.value));
    files.delete(this.own(name)?.file?.digest ?? '');
    for (const draft of [...this.replica.drafts.peek().values(), { file }]) {
      if (draft.file) files.set(draft.file.digest, draft.file);
    }
    return [...files.values()].reduce((sum, { bytes }) => sum + bytes, 0);
  }

  private under(name: string): [device: string, held: Held][] {
    const drafts = this.replica.drafts.value;
    const isUnder = (held: Held): boolean =>
      held.value !== undefined && (held.name === name || held.name.startsWith(`${name}/`));
    const signed = [...this.replica.snapshots.value].flatMap(([device, snapshot]) =>
      entriesOfKind(snapshot, kindOf(name))
        .filter((held) => isUnder(held) && !(device === this.device && drafts.has(held.name)))
        .map((held): [string, Held] => [device, held]),
    );
    return [
      ...signed,
      ...[...drafts.values()].filter(isUnder).map((held): [string, Held] => [this.device, held]),
      ...this.olderInUse.value.filter(isUnder).map((held): [string, Held] => [held.device, held]),
    ];
  }

  private parse<T>(
    device: string,
    held: Held,
    schema: v.GenericSchema<unknown, T>,
  ): RoomEntry<T> | null {
    const known = this.parsed.get(schema) ?? new WeakMap<Held, RoomEntry<unknown> | null>();
    this.parsed.set(schema, known);
    const delivered = device !== this.device || this.isDelivered(held);
    let entry = known.get(held);
    if (entry === undefined) {
      const { success, output } = v.safeParse(schema, held.value);
      const {
        name,
        file,
        at = Math.max(Date.now(), this.replica.own.peek()?.head.version ?? 0),
      } = held;
      entry = success ? { device, name, at, file, value: output, delivered } : null;
    }
    if (entry && entry.delivered !== delivered) entry = { ...entry, delivered };
    known.set(held, entry);
    return entry as RoomEntry<T> | null;
  }

  private isDelivered({ at = Infinity, file }: Held): boolean {
    return at <= this.replica.sentVersion.value && (!file || this.uploads.isSent(file));
  }
}
