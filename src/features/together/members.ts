import * as v from 'valibot';
import { formatList } from '../../platform/messages.ts';
import type { Room } from '../../relay/room.ts';
import { currentIdOf, MAX_NAME_LENGTH, player } from '../../data/players.ts';
import { togetherText as t } from '../../platform/texts.ts';
import { firstPlayer } from './records.ts';

export const nameSchema = v.pipe(
  v.string(),
  v.transform((name) =>
    [...name.replace(/\p{Cc}/gu, ' ').trim()].slice(0, MAX_NAME_LENGTH).join(''),
  ),
);

/** The entry `member/PLAYER`. PLAYER is the id that they had when they joined the room. */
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
  readonly person: string;
  readonly isHere: boolean;
}

function memberId(device: string, playerId: string): string {
  return `${device}/${playerId}`;
}

/** The id that one of this device's members goes by now, as a player. */
export function playerOf(member: string): string {
  const [first] = firstPlayer.current.value;
  const id = idAtJoining(member);
  return currentIdOf(id === 'first' && first ? first.player : id);
}

/** Whether a member or a seat is the current player's. Two who were joined have one each. */
export function isOwn(room: Room, member: string): boolean {
  return deviceOf(member) === room.device && playerOf(member) === player.value.id;
}

/** The member that the current player acts as. */
export function ownId(room: Room): string {
  const members = membersOf(room).map(({ id }) => id);
  const own = [...members, memberId(room.device, 'first')].find((id) => isOwn(room, id));
  return own ?? memberId(room.device, player.value.id);
}

/** The PLAYER in the names of a member's entries. */
export function idAtJoining(member: string): string {
  return member.split('/')[1] ?? '';
}

export function deviceOf(id: string): string {
  return id.split('/')[0] ?? '';
}

/** In the order of joining. Whoever has given no name is called by their number. */
export function membersOf(room: Room): Member[] {
  return [...byMember(room, 'member', profileSchema)]
    .sort(([, a], [, b]) => a.joinedAt - b.joinedAt)
    .map(([id, profile], index) => ({
      ...profile,
      name: profile.name || t('player', { number: index + 1 }),
      id,
      person: profile.person ?? id,
      device: deviceOf(id),
      isHere: room.present.value.has(deviceOf(id)),
    }));
}

/** One member for each person: this device's, or else one who is here, or else the last to join. */
export function peopleOf(room: Room): Member[] {
  const people = new Map<string, Member>();
  const own = ownId(room);
  const rank = ({ id, device, isHere }: Member): number =>
    device === room.device ? 2 + Number(id === own) : Number(isHere);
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
