import { computed } from '@preact/signals';
import * as v from 'valibot';
import { newId } from '../platform/chance.ts';
import { defineRecord } from './define-record.ts';
import { currentPlayerId, followOtherTabs, now, preload } from './live-records.ts';

export const MAX_NAME_LENGTH = 24;

/** A damaged field costs a name or a picture, not the way to that player's games. */
const playerSchema = v.object({
  id: v.string(),
  /** '' until the player gives one. */
  name: v.fallback(v.string(), ''),
  /** The name of a bundled picture, or a small photo as a `data:` address. */
  picture: v.fallback(v.string(), 'fox'),
  createdAt: v.fallback(v.number(), 0),
  /** The ids of the players who have been joined into this one. */
  aliases: v.optional(v.array(v.string())),
});

export type Player = v.InferOutput<typeof playerSchema>;

export const playerRecords = defineRecord({
  store: 'players',
  key: ['id'],
  schema: playerSchema,
  tombstones: 'local',
  preloaded: true,
  migrations: { 1: { players: (old) => [v.parse(playerSchema, old)] } },
});

/** Whoever plays before any player has been made. Stored only once they are edited. */
export const FIRST_PLAYER: Player = { id: 'first', name: '', picture: 'fox', createdAt: 0 };
const LAST_PLAYER_KEY = 'parlour.player';

function inOrder(stored: readonly Player[]): readonly Player[] {
  return stored.length > 0 ? [...stored].sort((a, b) => a.createdAt - b.createdAt) : [FIRST_PLAYER];
}

export const players = computed(() => inOrder(playerRecords.current.value));

export const player = computed(
  () => players.value.find(({ id }) => id === currentPlayerId.value) ?? FIRST_PLAYER,
);

/** Who this tab was last asked to play as. */
let wantedId = '';

export async function loadPlayers(): Promise<void> {
  followOtherTabs(reloadPlayers);
  try {
    // A reloaded tab keeps its own player, whoever has since sat down at another.
    wantedId =
      sessionStorage.getItem(LAST_PLAYER_KEY) ?? localStorage.getItem(LAST_PLAYER_KEY) ?? '';
    sessionStorage.setItem(LAST_PLAYER_KEY, wantedId);
  } catch {
    // The first player plays.
  }
  await reloadPlayers();
}

/** Reads the players again. If this tab's has gone, it goes on as whoever they joined, or the first. */
export async function reloadPlayers(): Promise<void> {
  const wanted = wantedId;
  const stored = await playerRecords.all();
  const all = stored.length > 0 ? inOrder(stored) : players.peek();
  const { id } =
    // Not simply the earliest, who may have just arrived in a backup.
    all.find((one) => one.id === (wanted || FIRST_PLAYER.id)) ??
    all.find(({ aliases }) => aliases?.includes(wanted)) ??
    all[0] ??
    FIRST_PLAYER;
  const apply = await preload(id);
  if (wanted === wantedId) apply();
}

export async function switchPlayer(id: string): Promise<void> {
  wantedId = id;
  try {
    sessionStorage.setItem(LAST_PLAYER_KEY, id);
    localStorage.setItem(LAST_PLAYER_KEY, id);
  } catch {
    // The choice then lasts for this visit only.
  }
  await reloadPlayers();
}

function tidyName(name: string): string {
  return [...name.trim().replace(/\s+/g, ' ')].slice(0, MAX_NAME_LENGTH).join('');
}

/** Whether two names are one, whatever their case and spacing. */
export function sameName(one: string, other: string): boolean {
  return tidyName(one).localeCompare(tidyName(other), 'en', { sensitivity: 'accent' }) === 0;
}

/** Only `changes` are made to what is stored, so another tab's changes to the rest survive. */
export function editPlayer(id: string, changes: Partial<Pick<Player, 'name' | 'picture'>>): void {
  const tidy = { ...changes, ...(changes.name !== undefined && { name: tidyName(changes.name) }) };
  const first = id === FIRST_PLAYER.id ? { ...FIRST_PLAYER, createdAt: now() } : undefined;
  playerRecords.update([id], (stored = first) => stored && { ...stored, ...tidy });
}

/** Stores the first player, if they are still only assumed. */
export function keepFirstPlayer(): void {
  if (players.peek().includes(FIRST_PLAYER)) editPlayer(FIRST_PLAYER.id, {});
}

export function addPlayer(name: string, picture: string): Player {
  keepFirstPlayer();
  const added = { id: newId(), name: tidyName(name), picture, createdAt: now() };
  playerRecords.put(added);
  return added;
}
