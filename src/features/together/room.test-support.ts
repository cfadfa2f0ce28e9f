// Devices in a room, with no relay: each sees the others' entries at once, unless it is offline.
import { signal } from '@preact/signals';
import * as v from 'valibot';
import { fail, ok } from '../../engine/result.ts';
import { refOf } from '../../relay/heads.ts';
import type { Room, RoomEntry } from '../../relay/room.ts';

type Held = RoomEntry<unknown> & { readonly bytes: Uint8Array | undefined };

const isOlder = ({ device }: Held): boolean => device.startsWith('older');

export type TestRoom = Room & {
  /** Its entries go nowhere and the others' do not come, until what this returns is called. */
  goOffline(): () => void;
  names(): string[];
};

/** Gives a way to add a device. Its one member's key is the player's id, which it counts as proved. */
export function testRooms(): (device: string, player: string) => TestRoom {
  const relay = signal<readonly Held[]>([]);
  return (device, player) => {
    const apart = signal<readonly Held[] | undefined>(undefined);
    const all = (): readonly Held[] => apart.value ?? relay.value;
    const isOwn = (entry: Held): boolean => entry.device === device;
    const parsed = new WeakMap<Held, Map<unknown, RoomEntry<unknown>[]>>();
    function parse(held: Held, schema: v.GenericSchema): RoomEntry<unknown>[] {
      const known = parsed.get(held) ?? new Map<unknown, RoomEntry<unknown>[]>();
      const { success, output } = v.safeParse(schema, held.value);
      if (!known.has(schema)) known.set(schema, success ? [{ ...held, value: output }] : []);
      parsed.set(held, known);
      return known.get(schema) ?? [];
    }
    function replace(name: string, ...entries: Held[]): void {
      const others = all().filter((one) => !isOwn(one) || one.name !== name);
      (apart.peek() ? apart : relay).value = [...others, ...entries];
    }
    const room = {
      ...{ device, code: 'code', maker: signal(undefined), present: signal(new Set()) },
      holds: () => true,
      // A test marks a device as one of format 2 by its name.
      olderNames: () => all().flatMap((one) => (isOlder(one) ? one.name : [])),
      forgetOlder(isUnwanted: (name: string) => boolean) {
        apart.value = all().filter((one) => !isOlder(one) || !isUnwanted(one.name));
      },
      read: (name: string, schema: v.GenericSchema) =>
        all()
          .filter((one) => one.name === name || one.name.startsWith(`${name}/`))
          .flatMap((one) => parse(one, schema)),
      put(name: string, given: unknown, { file }: { file?: Uint8Array } = {}) {
        const value: unknown = JSON.parse(JSON.stringify(given));
        replace(name, {
          device,
          name,
          value,
          file: file && refOf(file),
          bytes: file,
          at: Date.now(),
          delivered: true,
        });
        return ok(undefined);
      },
      remove: (name: string) => replace(name),
      download: ({ bytes }: Held) =>
        Promise.resolve(bytes ? ok(bytes) : fail('relay.problem.file')),
      names: () => all().flatMap((one) => (isOwn(one) ? one.name : [])),
      goOffline() {
        apart.value = relay.value;
        return () => {
          relay.value = [...relay.value.filter((one) => !isOwn(one)), ...all().filter(isOwn)];
          apart.value = undefined;
        };
      },
    };
    room.put(`member/${player}`, { name: player, picture: '', joinedAt: 0, keys: [player] });
    return room as unknown as TestRoom;
  };
}
