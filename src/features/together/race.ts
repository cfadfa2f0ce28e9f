import * as v from 'valibot';
import { makeCode, parseCode } from '../../engine/link.ts';
import { Playthrough } from '../../engine/playthrough.ts';
import { scoreOf, type Score } from '../../engine/score.ts';
import type { Room } from '../../relay/room.ts';
import type { Session } from '../../play/modes/mode.ts';
import { byMember, idAtJoining } from './members.ts';
import { type TurnGame } from './turns.ts';

/** The entry `race/TABLE/PLAYER`: the moves, packed as in a link. Others replay them. */
const runSchema = v.object({
  moves: v.string(),
  millis: v.pipe(v.number(), v.minValue(0), v.maxValue(1e12)),
  helped: v.boolean(),
});

const movesSchema = v.array(v.string());

interface Race extends TurnGame {
  readonly seats: readonly { readonly member: string; readonly name: string }[];
}

export interface Racer {
  readonly member: string;
  readonly name: string;
  /** From 0 to 1. */
  readonly progress: number;
  /** Once they have finished. */
  readonly score: Score | undefined;
}

/** The last replay of each run, so that only its new moves need playing. */
const replays = new Map<string, { readonly code: string; readonly log: Playthrough }>();

/** A run counts up to its first move that the rules refuse. */
function replayRun(race: Race, member: string, code: string): Playthrough {
  const key = `${race.id}/${member}`;
  const last = replays.get(key);
  if (last?.code === code) return last.log;
  const unpacked = parseCode(code);
  const moves = unpacked.ok && v.is(movesSchema, unpacked.value) ? unpacked.value : [];
  const goesOn = last?.log.moves.every((move, index) => move === moves[index]);
  const log = last && goesOn ? last.log : new Playthrough(race.rules, race.setup);
  moves.slice(log.moves.length).every((move) => log.play(move).ok);
  replays.set(key, { code, log });
  return log;
}

export function readRacers(room: Room, race: Race): Racer[] {
  const runs = byMember(room, `race/${race.id}`, runSchema);
  // Some deals begin part of the way there, and every lane starts empty.
  const start = replayRun(race, '', '').progress ?? 0;
  return race.seats.map(({ member, name }) => {
    const run = runs.get(member);
    if (!run) return { member, name, progress: 0, score: undefined };
    const log = replayRun(race, member, run.moves);
    const { status, progress = 0 } = log;
    return {
      member,
      name,
      progress: status === 'won' ? 1 : Math.max(0, (progress - start) / (1 - start || 1)),
      score: status === 'playing' ? undefined : scoreOf(log, run),
    };
  });
}

/** Sends a run for each of these members, unless they have finished. */
export function publishRun(
  room: Room,
  race: Race,
  members: readonly string[],
  session: Session,
): void {
  const game = session.game.peek();
  const moves = makeCode(session.log?.moves ?? []);
  if (!game || !moves.ok) return;
  const millis = game.status === 'playing' ? 0 : session.clock.since('start');
  const run = { moves: moves.value, millis, helped: !game.counts };
  for (const { member, score } of readRacers(room, race)) {
    if (score || !members.includes(member)) continue;
    room.put(`race/${race.id}/${idAtJoining(member)}`, run);
  }
}
