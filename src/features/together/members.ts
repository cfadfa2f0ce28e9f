// Who is in a room. A member is one player on one device, and a person is all the members that
// prove to hold one player's key.
import { computed, type ReadonlySignal } from '@preact/signals';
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

const textsSchema = v.optional(v.array(v.string()));

/** The entry `member/PLAYER`. PLAYER is the id that they had when they joined the room. */
const profileSchema = v.object({
  name: nameSchema,
  picture: v.string(),
  joinedAt: v.number(),
  /** The player's public keys. One counts if this device has proved that it holds it. */
  keys: textsSchema,
  /** The member that they say they also are. It shows them as one, and gives no powers. */
  person: v.optional(v.string()),
  hasLeft: v.optional(v.literal(true)),
  /** Rises each time that the person joins or leaves, on any device. The highest stands. */
  change: v.optional(v.number()),
  /** The removals that they have been invited back from. */
  readmits: textsSchema,
  /** For a gentle player: the level they have reached in each game. */
  gentle: v.optional(v.record(v.string(), v.number())),
});

export type Profile = v.InferOutput<typeof profileSchema>;

/** The maker's entry `removed/ID`: the members that one person was. */
const removalSchema = v.array(v.string());

interface Enrolled {
  readonly id: string;
  readonly device: string;
  readonly profile: Profile;
  /** Those of their keys that are proved. */
  readonly keys: readonly string[];
}

export interface Member extends Profile, Enrolled {
  readonly keys: string[];
  /** The same for each member that is shown as one person. */
  readonly person: string;
  readonly isHere: boolean;
}

interface Roll {
  /** In the order of joining, with those who have gone. */
  readonly all: readonly Enrolled[];
  /** By member: the members that may act for them, themselves included. */
  readonly acting: ReadonlyMap<string, readonly Enrolled[]>;
  readonly shownAs: ReadonlyMap<string, readonly Enrolled[]>;
  readonly makers: readonly Enrolled[];
  readonly removals: readonly { readonly name: string; readonly value: readonly string[] }[];
}

export function memberId(device: string, playerId: string): string {
  return `${device}/${playerId}`;
}

/** The PLAYER in the names of a member's entries. */
export function idAtJoining(member: string): string {
  return member.split('/')[1] ?? '';
}

export function deviceOf(member: string): string {
  return member.split('/')[0] ?? '';
}

/** By member: all who are tied to them by any chain of shared marks, in the order of `all`. */
function grouped(
  all: readonly Enrolled[],
  marksOf: (one: Enrolled) => readonly string[],
): Map<string, Enrolled[]> {
  let groups: { members: Set<Enrolled>; marks: string[] }[] = [];
  for (const one of all) {
    const own = [one.id, ...marksOf(one)];
    const tied = groups.filter(({ marks }) => own.some((mark) => marks.includes(mark)));
    const members = new Set([one, ...tied.flatMap((group) => [...group.members])]);
    const marks = [...own, ...tied.flatMap((group) => group.marks)];
    groups = [...groups.filter((group) => !tied.includes(group)), { members, marks }];
  }
  const lists = groups.map(({ members }) => all.filter((one) => members.has(one)));
  return new Map(lists.flatMap((list) => list.map(({ id }) => [id, list])));
}

function readRoll(room: Room): Roll {
  const all = [...byMember(room, 'member', profileSchema)]
    .sort(([one, a], [other, b]) => a.joinedAt - b.joinedAt || (one < other ? -1 : 1))
    .map(([id, profile]) => {
      const device = deviceOf(id);
      const keys = (profile.keys ?? []).filter((key) => room.holds(device, key));
      return { id, device, profile, keys };
    });
  const acting = grouped(all, ({ keys }) => keys);
  const shownAs = grouped(all, ({ id, keys, profile }) => [...keys, profile.person ?? id]);
  // A room of format 2 was made by a device, on which the first to join was its maker.
  const made = room.maker.value?.id ?? '';
  const first = all.find(({ device, keys }) => device === made || keys.includes(made));
  const makers = acting.get(first?.id ?? '') ?? [];
  const removals = room
    .read('removed', removalSchema)
    .filter(({ device }) => makers.some((maker) => maker.device === device));
  return { all, acting, shownAs, makers, removals };
}

const rolls = new WeakMap<Room, ReadonlySignal<Roll>>();

function rollOf(room: Room): Roll {
  const roll = rolls.get(room) ?? computed(() => readRoll(room));
  rolls.set(room, roll);
  return roll.value;
}

/** The members who may play a member's seat: that one, and the same player's on other devices. */
export function actingFor(room: Room, member: string): string[] {
  return (
    rollOf(room)
      .acting.get(member)
      ?.map(({ id }) => id) ?? [member]
  );
}

export function actsFor(room: Room, device: string, member: string): boolean {
  return actingFor(room, member).some((id) => deviceOf(id) === device);
}

/** The members that the room's maker is. */
export function makersOf(room: Room): string[] {
  return rollOf(room).makers.map(({ id }) => id);
}

/** The names of all the maker's removals, or of those that still keep this member out. */
export function removalsIn(room: Room, member?: string): string[] {
  const { acting, removals } = rollOf(room);
  if (member === undefined) return removals.map(({ name }) => name);
  const readmits = acting.get(member)?.flatMap(({ profile }) => profile.readmits ?? []) ?? [];
  const ids = actingFor(room, member);
  return removals.flatMap(({ name, value }) =>
    value.some((id) => ids.includes(id)) && !readmits.includes(name) ? name : [],
  );
}

/** The number of the last time that this member's player joined or left. */
export function lastChangeOf(room: Room, member: string): number {
  const same = rollOf(room).acting.get(member) ?? [];
  return Math.max(0, ...same.map(({ profile }) => profile.change ?? 0));
}

/** Whether a member's player has left the room or been removed, or never was in it. */
export function isOut(room: Room, member: string): boolean {
  const last = lastChangeOf(room, member);
  const isIn = rollOf(room)
    .acting.get(member)
    ?.some(({ profile }) => !profile.hasLeft && (profile.change ?? 0) === last);
  return !isIn || removalsIn(room, member).length > 0;
}

/** The id that one of this device's members goes by now, as a player. */
export function playerOf(member: string): string {
  const [first] = firstPlayer.current.value;
  const id = idAtJoining(member);
  return currentIdOf(id === 'first' && first ? first.player : id);
}

/** Whether a member or a seat is the current player's, whichever device it was taken on. */
export function isOwn(room: Room, member: string): boolean {
  return actingFor(room, member).some(
    (id) => deviceOf(id) === room.device && playerOf(id) === player.value.id,
  );
}

/** The members that one of this device's players is here. Two who were joined have one each. */
export function membersHere(room: Room, playerId: string): string[] {
  const ids = [...rollOf(room).all.map(({ id }) => id), memberId(room.device, 'first')];
  const own = ids.filter((id) => deviceOf(id) === room.device && playerOf(id) === playerId);
  return own.length > 0 ? [...new Set(own)] : [memberId(room.device, playerId)];
}

/** The member that the current player acts as. */
export function ownId(room: Room): string {
  return membersHere(room, player.value.id)[0] ?? '';
}

/** Every member that there has been, in the order of joining. One with no name has a number. */
export function everyMemberOf(room: Room): Member[] {
  const { all } = rollOf(room);
  const persons = [...new Set(all.map(({ id }) => personOf(room, id)))];
  return all.map((one) => {
    const person = personOf(room, one.id);
    const name = one.profile.name || t('player', { number: persons.indexOf(person) + 1 });
    const isHere = room.present.value.has(one.device);
    return { ...one.profile, ...one, keys: [...one.keys], name, person, isHere };
  });
}

/** Those who are in the room now. */
export function membersOf(room: Room): Member[] {
  return everyMemberOf(room).filter(({ id, hasLeft }) => !hasLeft && !isOut(room, id));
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
  return rollOf(room).shownAs.get(member)?.[0]?.id ?? member;
}

/** It is this player's, but on a device of format 2 that has not been linked with this one. */
export function isOwnElsewhere(room: Room, member: string): boolean {
  return !isOwn(room, member) && personOf(room, member) === personOf(room, ownId(room));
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
  for (const [id, value] of byMember(room, kind, schema)) {
    const person = personOf(room, id);
    published.set(person, [...(published.get(person) ?? []), value]);
  }
  return published;
}

/** A room is named after its maker. */
export function titleOf(room: Room): string {
  const { makers } = rollOf(room);
  const own = makers.find(({ device }) => device === room.device) ?? makers.at(-1);
  return own?.profile.name ? t('roomOf', { name: own.profile.name }) : t('ourRoom');
}
