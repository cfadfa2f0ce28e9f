import { batch, computed, signal } from '@preact/signals';
import * as v from 'valibot';
import { newId } from '../chance.ts';
import { readAll, stamped } from './records.ts';
import { readSettings } from './settings.ts';
import { persist } from './writes.ts';

export const MAX_NAME_LENGTH = 24;

const playerSchema = v.object({
  id: v.string(),
  /** '' until the player gives one. */
  name: v.string(),
  picture: v.string(),
  createdAt: v.number(),
});

export type Player = v.InferOutput<typeof playerSchema>;

/** Whoever plays before any player has been made. Stored only once they are edited. */
const FIRST_PLAYER: Player = { id: 'first', name: '', picture: 'fox', createdAt: 0 };
const LAST_PLAYER_KEY = 'parlour.player';

export const players = signal<readonly Player[]>([FIRST_PLAYER]);
const playerId = signal(FIRST_PLAYER.id);

export const player = computed(
  () => players.value.find(({ id }) => id === playerId.value) ?? FIRST_PLAYER,
);

function lastPlayerId(): string | null {
  try {
    return localStorage.getItem(LAST_PLAYER_KEY);
  } catch {
    return null;
  }
}

export async function loadPlayers(): Promise<void> {
  const stored = await readAll('players', playerSchema);
  if (stored.length > 0) players.value = stored.sort((a, b) => a.createdAt - b.createdAt);
  const last = players.value.find(({ id }) => id === lastPlayerId()) ?? players.value[0];
  await switchPlayer(last?.id ?? FIRST_PLAYER.id);
}

export async function switchPlayer(id: string): Promise<void> {
  const applySettings = await readSettings(id);
  batch(() => {
    playerId.value = id;
    applySettings();
  });
  try {
    localStorage.setItem(LAST_PLAYER_KEY, id);
  } catch {
    // The choice then lasts for this visit only.
  }
}

function tidyName(name: string): string {
  return [...name.trim().replace(/\s+/g, ' ')].slice(0, MAX_NAME_LENGTH).join('');
}

export function editPlayer(edited: Player): void {
  const tidy = { ...edited, name: tidyName(edited.name) };
  players.value = players.value.map((other) => (other.id === tidy.id ? tidy : other));
  persist(`players/${tidy.id}`, (db) => db.put('players', stamped(tidy)));
}

export function addPlayer(name: string, picture: string): Player {
  if (players.value.includes(FIRST_PLAYER)) editPlayer(FIRST_PLAYER);
  const added = { id: newId(), name, picture, createdAt: Date.now() };
  players.value = [...players.value, added];
  editPlayer(added);
  return added;
}
