import { computed } from '@preact/signals';
import * as v from 'valibot';
import { newId, newKey } from '../platform/chance.ts';
import { now } from './clock.ts';
import { recordOf } from './declarations.ts';
import { defineRecord } from './define-record.ts';
import { idsAfter, type IdOf } from './joins.ts';
import { currentPlayerId, preload, submit } from './live-records.ts';
import { byField, madeAt, timesSchema, withFields } from './merges.ts';
import { followOtherTabs } from './revisions.ts';
import { contentOf } from './stored-record.ts';
import { readNote, writeNote } from './web-storage.ts';

export const MAX_NAME_LENGTH = 24;

/** A damaged field costs a name or a picture, not the way to that player's games. */
const playerSchema = v.object({
  id: v.string(),
  /** '' until the player gives one. */
  name: v.fallback(v.string(), ''),
  /** The name of a bundled picture, or a small photo as a `data:` address. */
  picture: v.fallback(v.string(), 'fox'),
  createdAt: v.fallback(v.number(), 0),
  /** A secret that only this player's devices hold, in hex. */
  key: v.fallback(v.optional(v.string()), undefined),
  times: v.fallback(timesSchema, {}),
});

export type Player = v.InferOutput<typeof playerSchema>;

export const playerRecords = defineRecord({
  store: 'players',
  key: ['id'],
  schema: playerSchema,
  merge: byField,
  binName: ({ name }) => name,
  preloaded: 'everyone',
});

export const joinRecords = defineRecord({
  store: 'joins',
  key: ['leaving', 'staying'],
  schema: v.object({ leaving: v.string(), staying: v.string() }),
  preloaded: 'everyone',
});

export const LAST_PLAYER_KEY = 'parlour.player';

function unnamed(id: string): Player {
  return { id, name: '', picture: 'fox', createdAt: 0, times: madeAt(0) };
}

/** One player for each person among these, under the id that they go by, the oldest first. */
export function peopleAmong(all: readonly Player[], idOf: IdOf): Player[] {
  const people = new Map<string, Player>();
  for (const one of all) {
    const id = idOf(one.id);
    const held = people.get(id);
    if (one.id === id || !held || (!held.name && !all.some((other) => other.id === id)))
      people.set(id, { ...one, id });
  }
  return [...people.values()].sort((a, b) => a.createdAt - b.createdAt);
}

const idOf = computed(() =>
  idsAfter(joinRecords.current.value.map((one) => ({ key: ['joins', one.leaving, one.staying] }))),
);

/** The id that a player goes by, who may have been joined into another. */
export function currentIdOf(id: string): string {
  return idOf.value(id);
}

export const players = computed(() => peopleAmong(playerRecords.current.value, idOf.value));

export const player = computed(
  () =>
    players.value.find(({ id }) => id === currentPlayerId.value) ?? unnamed(currentPlayerId.value),
);

/** This tab's player gives way: to whoever they were joined into, or to another if deleted. */
export interface Leaving {
  /** '' if they had none, or are gone for good. */
  readonly leftName: string;
  readonly isJoined: boolean;
  /** It was not done in this tab. */
  readonly isElsewhere: boolean;
}

/** Told just before the next player's records show. */
type OnLeaving = (leaving: Leaving) => void;

/** Who this tab was last asked to play as. */
let wantedId = '';
let onLeaving: OnLeaving | undefined;

export async function loadPlayers(leaving?: OnLeaving): Promise<void> {
  onLeaving = leaving;
  followOtherTabs(reloadPlayers);
  // A reloaded tab keeps its own player, whoever has since sat down at another.
  const places = ['sessionStorage', 'localStorage'] as const;
  wantedId = places.map((place) => readNote(place, LAST_PLAYER_KEY)).find(Boolean) ?? '';
  await reloadPlayers(true);
  for (const { id, key } of playerRecords.current.peek()) if (!key) giveKey(id, newKey());
}

function giveKey(id: string, key: string): void {
  playerRecords.update([id], (old, at) =>
    old?.key ? undefined : old && withFields(old, { key }, at),
  );
}

/** Stores a player unless storage has them, as it may if it could not be read. */
export function keepPlayer(one: Player): void {
  const record = recordOf('players', one, 0);
  submit([{ key: record.key, make: (stored) => (stored ? undefined : record) }]);
}

/** There is always a player. Tabs that find none at once all make the same one. */
function firstPlayer(deleted: readonly string[]): Player {
  const noted = [wantedId, readNote('localStorage', LAST_PLAYER_KEY)];
  const id = noted.find((one) => one && !deleted.includes(one)) ?? newId();
  writeNote('localStorage', LAST_PLAYER_KEY, id);
  return { ...unnamed(id), createdAt: now(), key: newKey() };
}

/** Reads the players again. If this tab's has gone, it goes on as whoever they joined, or the first. */
export async function reloadPlayers(isElsewhere = false): Promise<void> {
  const wanted = wantedId;
  const joins = await joinRecords.stored();
  const stored = await playerRecords.stored();
  const idNow = idsAfter(joins);
  // Storage may be unreadable, or have been cleared, while this tab still knows its players.
  const storedIds = stored.map(({ key }) => idNow(key[1]));
  const known = playerRecords.current.peek().filter(({ id }) => !storedIds.includes(idNow(id)));
  const all = peopleAmong([...playerRecords.valuesOf(stored), ...known], idNow);
  const same = all.find(({ id }) => id === idNow(wanted));
  const last = all.find(({ id }) => id === idNow(readNote('localStorage', LAST_PLAYER_KEY) ?? ''));
  const next = same ?? last ?? all[0] ?? firstPlayer(stored.map(({ key }) => key[1]));
  if (!storedIds.includes(next.id)) keepPlayer(next);
  const show = await preload(next.id);
  if (wanted !== wantedId) return;
  // The note, since a tab that the browser had put to sleep starts afresh at its player's page.
  const seated = currentPlayerId.peek() || readNote('sessionStorage', LAST_PLAYER_KEY);
  const left = stored.find(({ key }) => key[1] === seated);
  if (left && wanted === seated && next.id !== wanted) {
    const leftName = player.peek().name || (contentOf(left, byField)?.name ?? '');
    onLeaving?.({ leftName, isJoined: same !== undefined, isElsewhere });
  }
  wantedId = next.id;
  writeNote('sessionStorage', LAST_PLAYER_KEY, next.id);
  show();
}

export async function switchPlayer(id: string): Promise<void> {
  wantedId = id;
  writeNote('localStorage', LAST_PLAYER_KEY, id);
  await reloadPlayers();
}

function tidyName(name: string): string {
  return [...name.trim().replace(/\s+/g, ' ')].slice(0, MAX_NAME_LENGTH).join('');
}

/** Whether two names are one, whatever their case and spacing. */
export function sameName(one: string, other: string): boolean {
  return tidyName(one).localeCompare(tidyName(other), 'en', { sensitivity: 'accent' }) === 0;
}

/** The records of one person: their own, and those of the players joined into them. */
export function recordsOfPerson(id: string): Player[] {
  return playerRecords.current.peek().filter((one) => currentIdOf(one.id) === currentIdOf(id));
}

export function editPlayer(id: string, changes: Partial<Pick<Player, 'name' | 'picture'>>): void {
  const tidy = { ...changes, ...(changes.name !== undefined && { name: tidyName(changes.name) }) };
  for (const one of recordsOfPerson(id)) {
    playerRecords.update([one.id], (old, at) => old && withFields(old, tidy, at));
  }
}

export function addPlayer(name: string, picture: string): Player {
  const createdAt = now();
  const made = { createdAt, key: newKey(), times: madeAt(createdAt) };
  const added = { id: newId(), name: tidyName(name), picture, ...made };
  playerRecords.put(added);
  return added;
}
