// What the pages do with this device's links: offer them to a new device, and take them up on one.
import * as v from 'valibot';
import type { Match } from '../../data/backup/matches.ts';
import { currentIdOf, player, switchPlayer } from '../../data/players.ts';
import { readNote, writeNote } from '../../data/web-storage.ts';
import { fail, ok, type Result } from '../../engine/result.ts';
import { MOST_DEVICES } from '../../relay/link/devices.ts';
import { playerIn } from '../../relay/link/entries.ts';
import type { Link } from '../../relay/link/link.ts';
import { isFull, linkHere, linkPlayer, linksOf } from '../../relay/link/links.ts';
import { linkRecords } from '../../relay/link/records.ts';
import { recordsOfOne } from '../../relay/link/take.ts';
import { makeRoom, openRoom } from '../../relay/open-rooms.ts';
import type { Room } from '../../relay/room.ts';
import '../backup/all-records.ts';
import { guessDeviceName } from './device-name.ts';
import { leaveIntroduction, mayAnswer, sayYes, type Asker } from './introduction.ts';

/** The open invitation's code and then its players, so that it outlasts a reload. */
const INVITATION_KEY = 'parlour.invitation';

const TOO_MANY = fail('link.problem.full', { devices: MOST_DEVICES });

export function ownDeviceName(): string {
  return linkRecords.current.peek()[0]?.deviceName ?? guessDeviceName(navigator);
}

function openInvitation(): string[] {
  return readNote('localStorage', INVITATION_KEY)?.split(' ') ?? [];
}

/** The players on offer, if this is the code that this device is showing. */
export function playersOffered(code: string): string[] | undefined {
  const [open, ...players] = openInvitation();
  return open === code ? players : undefined;
}

export async function endInvitation(code: string): Promise<void> {
  if (playersOffered(code)) writeNote('localStorage', INVITATION_KEY, '');
  const { room, release } = await openRoom(code);
  leaveIntroduction(room);
  release();
}

function hasNoPlace(players: readonly string[], device: string): boolean {
  return players.flatMap(linksOf).some(({ room }) => isFull(room, device));
}

/** Gives a new code. One that a closed tab left open is ended. */
export async function invite(players: readonly string[]): Promise<Result<string>> {
  if (hasNoPlace(players, '')) return TOO_MANY;
  const [earlier] = openInvitation();
  if (earlier) void endInvitation(earlier);
  const { room, release } = await makeRoom({ purpose: 'link' });
  release();
  writeNote('localStorage', INVITATION_KEY, [room.code, ...players].join(' '));
  return playersOffered(room.code) ? ok(room.code) : fail('link.problem.storage');
}

/** From now on, all that these players own goes to the relay. */
export async function linkPlayers(players: readonly string[]): Promise<Result<Link[]>> {
  const made: Link[] = [];
  for (const player of players) {
    const link = await linkPlayer(player, ownDeviceName());
    if (!link.ok) return link;
    made.push(link.value);
  }
  return ok(made);
}

export function isChangingKey(link: Link): boolean {
  return link.isChangingKey.value;
}

export async function accept(room: Room, asker: Asker, players: string[]): Promise<Result<void>> {
  if (!mayAnswer(room, asker.id)) return ok(undefined);
  if (hasNoPlace(players, asker.id)) return TOO_MANY;
  if (players.flatMap(linksOf).some(isChangingKey)) return fail('link.changingKey');
  const made = await linkPlayers(players);
  if (!made.ok) return made;
  const rooms = made.value.map((link) => link.room);
  sayYes(room, asker, rooms);
  return ok(undefined);
}

/** Links this device to each room's player, and plays as one of them. Gives who came. */
export async function arrive(
  rooms: readonly Room[],
  matches: readonly Match[],
  deviceName: string,
): Promise<Result<string[]>> {
  const came: string[] = [];
  for (const room of rooms) {
    const match = matches.find(({ arriving }) => recordsOfOne(arriving.id, playerIn(room))[0]);
    if (!match) continue;
    const link = await linkHere(room, match, deviceName);
    if (!link.ok) return link;
    came.push(match.arriving.id);
  }
  // It is no longer so that this device has been left out.
  for (const { key, player, isRemoved } of linkRecords.current.peek()) {
    if (isRemoved && came.map(currentIdOf).includes(currentIdOf(player))) linkRecords.discard(key);
  }
  const ids = came.map(currentIdOf);
  const seated = ids.find((id) => id === currentIdOf(player.peek().id)) ?? ids[0];
  if (seated) await switchPlayer(seated);
  return ok(came);
}

/** Forgets a room that was only looked into. */
export function leaveUnlinked(room: Room): void {
  const isLinked = linkRecords.current.peek().some(({ key }) => key === room.code);
  if (!isLinked && !room.devices.peek().includes(room.device)) room.setLeaving(true);
}

/** Notes that a recovery sheet has been made under the link's present key. */
export function noteSheet({ room }: Link): void {
  room.put('sheet', true);
}

const sheetSchema = v.literal(true);

export function needsNewSheet(link: Link): boolean {
  const hasSheet = link.room.read('sheet', sheetSchema).length > 0;
  return isChangingKey(link) || (link.record.value.isRekeyed === true && !hasSheet);
}
