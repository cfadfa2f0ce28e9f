import { computed } from '@preact/signals';
import * as v from 'valibot';
import { currentPlayerId, defineRecord } from './define-record.ts';
import { setAside } from './reads.ts';

type Values = Readonly<Record<string, unknown>>;

/** An object schema in which every key has a default: `v.optional(v.boolean(), false)`. */
export type SettingsSchema = v.ObjectSchema<v.ObjectEntries, undefined>;

export interface Settings<T> {
  /** Reading this in a view subscribes it, as with a signal. */
  readonly value: T;
  update(changes: Partial<T>): void;
  /** Goes back to the defaults. Calling what it returns undoes that. */
  reset(): () => void;
}

export const settingRecords = defineRecord({
  store: 'settings',
  key: ['player', 'scope', 'name'],
  schema: v.object({
    player: v.string(),
    scope: v.string(),
    name: v.string(),
    value: v.optional(v.unknown()),
  }),
  preloaded: true,
});

/** One bad value costs that setting only. */
function withDefaults(schema: SettingsSchema, stored: Values, scope: string): Values {
  const entries = Object.entries(schema.entries).map(([name, entry]): [string, unknown] => {
    const parsed = v.safeParse(entry, stored[name]);
    if (parsed.success) return [name, parsed.output];
    setAside('settings', { player: currentPlayerId.peek(), scope, name, value: stored[name] });
    return [name, v.parse(entry, undefined)];
  });
  return Object.fromEntries(entries);
}

/** One group of the current player's settings, such as a game's. It follows a change of player. */
export function playerSettings<Schema extends SettingsSchema>(
  scope: string,
  schema: Schema,
): Settings<v.InferOutput<Schema>> {
  const records = computed(() => settingRecords.current.value.filter((one) => one.scope === scope));
  let last: Values = {};
  // It stays the same object while only other settings change, so that views are not drawn again.
  const stored = computed(() => {
    const next = Object.fromEntries(records.value.map(({ name, value }) => [name, value]));
    if (Object.keys(schema.entries).some((name) => next[name] !== last[name])) last = next;
    return last;
  });
  const values = computed(() => withDefaults(schema, stored.value, scope));
  return {
    get value() {
      return values.value;
    },
    update(changes) {
      const player = currentPlayerId.peek();
      settingRecords.put(
        ...Object.entries(changes as Values).map(([name, value]) => ({
          player,
          scope,
          name,
          value,
        })),
      );
    },
    reset() {
      const cleared = records.peek();
      for (const { player, name } of cleared) settingRecords.delete(player, scope, name);
      return () => settingRecords.put(...cleared);
    },
  };
}
