// Joining and deleting players. Every declaration must be loaded.
import { recordOf } from './declarations.ts';
import { apply } from './feed.ts';
import { allOrNothing } from './media.ts';
import { withFields } from './merges.ts';
import { now } from './clock.ts';
import { playerRecords, recordsOfPerson, type Player } from './players.ts';
import type { StoredRecord } from './stored-record.ts';

/** The changes that make two players one. Whoever stays keeps their name, if they have one. */
export function joinOf(leaving: Player, staying: Player): StoredRecord[] {
  const join = recordOf('joins', { leaving: leaving.id, staying: staying.id }, 0);
  if (staying.name || !leaving.name) return [join];
  const { name, picture } = leaving;
  return [join, recordOf('players', withFields(staying, { name, picture }, now()), now())];
}

/** Gives all that is one player's to another. False if storage refused. */
export async function joinPlayers(leaving: Player, staying: Player): Promise<boolean> {
  // What one of them had deleted, such as their copy of a set, must not take the other's with it.
  return (await apply(joinOf(leaving, staying), { keeps: [['players', staying.id]] })).isStored;
}

/** Puts a player in Recently deleted, with all that is theirs. False if storage refused. */
export function deletePlayer(id: string): Promise<boolean> {
  return allOrNothing(() => recordsOfPerson(id).forEach((one) => playerRecords.delete(one.id)));
}
