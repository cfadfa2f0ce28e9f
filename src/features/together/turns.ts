// A game of turns is not stored anywhere as one log. Each device publishes its own moves, and
// every device works the same log out of them.
import * as v from 'valibot';
import { fingerprint } from '../../engine/hash.ts';
import { Playthrough } from '../../engine/playthrough.ts';
import type { Rules } from '../../engine/rules.ts';
import type { Room } from '../../relay/room.ts';

/** Each move names the position that it was made in, so it can count nowhere else. */
const movesSchema = v.array(v.tuple([v.string(), v.string()]));

export interface TurnGame {
  readonly id: string;
  readonly rules: Rules;
  /** Already checked by the rules. */
  readonly setup: unknown;
  /** The device that plays each seat. */
  readonly devices: readonly string[];
}

export interface Turns {
  readonly log: Playthrough;
  /** Names the position after the last move. */
  readonly position: string;
  /** How many moves had been made once this device made its last. */
  readonly ownUpTo: number;
}

function movesByPosition(room: Room, id: string): Map<string, { device: string; move: string }[]> {
  const offered = new Map<string, { device: string; move: string }[]>();
  for (const { device, value } of room.read(`moves/${id}`, movesSchema)) {
    for (const [position, move] of value) {
      if (!offered.has(position)) offered.set(position, []);
      offered.get(position)?.push({ device, move });
    }
  }
  return offered;
}

/**
 * At each position, the first legal move of the device whose turn it is. A move that only saves
 * that player a press may come from anyone seated. Every other move is set aside.
 */
export function readTurns(room: Room, { id, rules, setup, devices }: TurnGame): Turns {
  const offered = movesByPosition(room, id);
  const log = new Playthrough(rules, setup);
  let [position, ownUpTo] = [id, 0];
  for (;;) {
    const here = offered.get(position) ?? [];
    const { turn, due } = log;
    const next =
      here.find(({ device, move }) => device === devices[turn] && log.allows(move)) ??
      here.find(
        ({ device, move }) => due?.optional && move === due.move && devices.includes(device),
      );
    if (!next || !log.play(next.move).ok) return { log, position, ownUpTo };
    position = fingerprint([position, next.move]);
    if (next.device === room.device) ownUpTo = log.moves.length;
  }
}

export function sendMove(room: Room, id: string, position: string, move: string): void {
  const name = `moves/${id}`;
  const own = room.read(name, movesSchema).find(({ device }) => device === room.device);
  room.put(name, [...(own?.value ?? []), [position, move]]);
}
