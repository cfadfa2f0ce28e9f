import * as v from 'valibot';
import { formatList } from '../../platform/messages.ts';
import type { Room } from '../../relay/room.ts';
import { MAX_NAME_LENGTH, player } from '../../data/players.ts';
import { togetherText as t } from '../../platform/texts.ts';

export const nameSchema = v.pipe(
  v.string(),
  v.transform((name) =>
    [...name.replace(/\p{Cc}/gu, ' ').trim()].slice(0, MAX_NAME_LENGTH).join(''),
  ),
);

/** The entry `member/PLAYER`. */
export const profileSchema = v.object({
  name: nameSchema,
  picture: v.string(),
  joinedAt: v.number(),
  /** The same on each device of one player. */
  person: v.optional(v.string()),
  /** For a gentle player: the level they have reached in each game. */
  gentle: v.optional(v.record(v.string(), v.number())),
});

export type Profile = v.InferOutput<typeof profileSchema>;

/** One of a device's players, in a room. */
export interface Member extends Profile {
  readonly id: string;
  readonly device: string;
  readonly player: string;
  readonly person: string;
  readonly isHere: boolean;
}

function memberId(device: string, playerId: string): string {
  return `${device}/${playerId}`;
}

export function ownId(room: Room): string {
  return memberId(room.device, player.value.id);
}

export function deviceOf(id: string): string {
  return id.split('/')[0] ?? '';
}

/** In the order of joining. Whoever has given no name is called by their number. */
export function membersOf(room: Room): Member[] {
  return room
    .read('member', profileSchema)
    .sort((a, b) => a.value.joinedAt - b.value.joinedAt)
    .map(({ device, name, value }, index) => {
      const playerId = name.slice('member/'.length);
      return {
        ...value,
        name: value.name || t('player', { number: index + 1 }),
        id: memberId(device, playerId),
        person: value.person ?? memberId(device, playerId),
        device,
        player: playerId,
        isHere: room.present.value.has(device),
      };
    });
}

/** One member for each person: this device's, or else one who is here, or else the last to join. */
export function peopleOf(room: Room): Member[] {
  const people = new Map<string, Member>();
  const rank = ({ device, isHere }: Member): number =>
    device === room.device ? 2 : Number(isHere);
  for (const member of membersOf(room)) {
    const known = people.get(member.person);
    if (!known || rank(member) >= rank(known)) people.set(member.person, member);
  }
  return [...people.values()];
}

export function personOf(room: Room, member: string): string {
  return membersOf(room).find(({ id }) => id === member)?.person ?? member;
}

/** A seat belongs to one device, so that two can never make different moves in one position. */
export function isOwnElsewhere(room: Room, member: string): boolean {
  return deviceOf(member) !== room.device && personOf(room, member) === personOf(room, ownId(room));
}

export function namesOf(people: readonly { readonly name: string }[]): string {
  return formatList(people.map(({ name }) => name));
}

/** What each member has published as `KIND/PLAYER`, by member. */
export function byMember<T>(
  room: Room,
  kind: string,
  schema: v.GenericSchema<unknown, T>,
): Map<string, T> {
  const entries = room.read(kind, schema);
  return new Map(
    entries.map(({ device, name, value }) => [
      memberId(device, name.slice(kind.length + 1)),
      value,
    ]),
  );
}

/** As `byMember`, but by person: what each of their devices has published, the latest last. */
export function byPerson<T>(
  room: Room,
  kind: string,
  schema: v.GenericSchema<unknown, T>,
): Map<string, T[]> {
  const published = new Map<string, T[]>();
  const persons = new Map(membersOf(room).map(({ id, person }) => [id, person]));
  for (const [id, value] of byMember(room, kind, schema)) {
    const person = persons.get(id) ?? id;
    published.set(person, [...(published.get(person) ?? []), value]);
  }
  return published;
}

/** Writes an entry, unless it says just that already. */
export function publish(room: Room, name: string, value: unknown, days?: number): void {
  const own = room.read(name, v.unknown()).find(({ device }) => device === room.device);
  if (JSON.stringify(own?.value) === JSON.stringify(value)) return;
  room.put(name, value, days === undefined ? {} : { days });
}

/** A room is named after its maker. */
export function titleOf(room: Room): string {
  const maker = room.maker.value?.device;
  const profiles = room.read('member', profileSchema).filter(({ device }) => device === maker);
  const [first] = profiles.map(({ value }) => value).sort((a, b) => a.joinedAt - b.joinedAt);
  return first?.name ? t('roomOf', { name: first.name }) : t('ourRoom');
}
