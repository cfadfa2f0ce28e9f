import { computed, signal } from '@preact/signals';
import * as v from 'valibot';
import { keysUnder } from './database.ts';
import { checked, readAll, setAside, stamped } from './records.ts';
import { atomically } from './transaction.ts';
import { persist } from './writes.ts';

type Values = Readonly<Record<string, unknown>>;

/** An object schema in which every key has a default: `v.optional(v.boolean(), false)`. */
export type SettingsSchema = v.ObjectSchema<v.ObjectEntries, undefined>;

export interface Settings<T> {
  /** Reading this in a view subscribes it, as with a signal. */
  readonly value: T;
  update(changes: Partial<T>): void;
  reset(): void;
}

const recordSchema = v.object({
  player: v.string(),
  scope: v.string(),
  values: v.record(v.string(), v.unknown()),
});

const current = signal<{ player: string; scopes: Readonly<Record<string, Values>> }>({
  player: '',
  scopes: {},
});

type Edit = (values: Values) => Values;

/** The edits that are not yet stored, oldest first. */
let pending: readonly { player: string; scope: string; edit: Edit }[] = [];

/** Reads a player's settings. Calling what it returns makes them the ones in force. */
export async function readSettings(player: string): Promise<() => void> {
  const records = await readAll('settings', recordSchema, () => keysUnder(player));
  const scopes = Object.fromEntries(records.map(({ scope, values }) => [scope, values]));
  for (const { scope, edit } of pending.filter((one) => one.player === player)) {
    scopes[scope] = edit(scopes[scope] ?? {});
  }
  return () => (current.value = { player, scopes });
}

/** One bad value costs that setting only. */
function withDefaults(schema: SettingsSchema, stored: Values, owner: object): Values {
  const entries = Object.entries(schema.entries).map(([key, entry]): [string, unknown] => {
    const parsed = v.safeParse(entry, stored[key]);
    if (parsed.success) return [key, parsed.output];
    setAside('settings', { ...owner, key, value: stored[key] });
    return [key, v.parse(entry, undefined)];
  });
  return Object.fromEntries(entries);
}

function change(scope: string, edit: Edit): void {
  const { player, scopes } = current.peek();
  current.value = { player, scopes: { ...scopes, [scope]: edit(scopes[scope] ?? {}) } };
  pending = [...pending, { player, scope, edit }];
  // The edits are made again on what is stored, so another tab's changes to other keys survive.
  persist(`settings/${player}/${scope}`, async (db) => {
    const edits = pending.filter((one) => one.player === player && one.scope === scope);
    await atomically(db, ['settings'], async (writing) => {
      const store = writing.objectStore('settings');
      const stored = checked('settings', recordSchema, await store.get([player, scope]));
      const values = edits.reduce<Values>((old, one) => one.edit(old), stored?.values ?? {});
      await store.put(stamped({ player, scope, values }));
    });
    pending = pending.filter((one) => !edits.includes(one));
  });
}

/** One group of the current player's settings, such as a game's. It follows a change of player. */
export function playerSettings<Schema extends SettingsSchema>(
  scope: string,
  schema: Schema,
): Settings<v.InferOutput<Schema>> {
  const stored = computed(() => current.value.scopes[scope]);
  const values = computed(() =>
    withDefaults(schema, stored.value ?? {}, { player: current.peek().player, scope }),
  );
  return {
    get value() {
      return values.value;
    },
    update: (changes) => change(scope, (old) => ({ ...old, ...changes })),
    reset: () => change(scope, () => ({})),
  };
}
