import * as v from 'valibot';
import { makeCode, parseCode } from '../../engine/link.ts';
import { Playthrough } from '../../engine/playthrough.ts';
import { SAVE_FORMAT, type Save } from '../../engine/save.ts';
import { scoreOf, type Score } from '../../engine/score.ts';
import type { Room } from '../../relay/room.ts';
import type { Session } from '../../play/modes/mode.ts';
import { gaveUp } from './endings.ts';
import { readLeavers } from './leavers.ts';
import { actingFor, byMember, deviceOf, idAtJoining, isOwn } from './members.ts';
import type { TurnGame } from './turns.ts';

/** The entry `race/TABLE/PLAYER`: the moves, packed as in a link. Others replay them. */
const runSchema = v.object({
  moves: v.string(),
  millis: v.pipe(v.number(), v.minValue(0), v.maxValue(1e12)),
  helped: v.boolean(),
  endedAt: v.optional(v.number()),
});

const movesSchema = v.array(v.string());

type Run = v.InferOutput<typeof runSchema>;

export interface Racer {
  readonly member: string;
  readonly name: string;
  /** From 0 to 1. */
  readonly progress: number;
  /** Once they have finished. */
  readonly score: Score | undefined;
  /** They gave up, or the others did not wait. */
  readonly hasLeft: boolean;
}

/** The last replay of each run, so that only its new moves need playing. */
const replays = new Map<string, { readonly code: string; readonly log: Playthrough }>();

/** A run counts up to its first move that the rules refuse. */
function replayRun(race: TurnGame, member: string, code: string): Playthrough {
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

interface Attempt {
  readonly run: Run;
  readonly log: Playthrough;
}

/** Of a person's runs on all their devices: the first to end, or else the longest. */
function attemptOf(room: Room, race: TurnGame, member: string): Attempt | undefined {
  const runs = byMember(room, `race/${race.id}`, runSchema);
  const attempts = actingFor(room, member).flatMap((id) => {
    const run = runs.get(id);
    return run ? { run, log: replayRun(race, id, run.moves) } : [];
  });
  const ended = attempts.filter(({ log }) => log.status !== 'playing');
  return (
    ended.sort((a, b) => (a.run.endedAt ?? 0) - (b.run.endedAt ?? 0))[0] ??
    attempts.sort((a, b) => b.log.moves.length - a.log.moves.length)[0]
  );
}

export function readRacers(room: Room, race: TurnGame): Racer[] {
  // Some deals begin part of the way there, and every lane starts empty.
  const start = replayRun(race, '', '').progress ?? 0;
  const leavers = readLeavers(room, race);
  return race.seats.map(({ member, name }, seat) => {
    const isLeft = leavers.some((one) => one.seat === seat);
    const attempt = attemptOf(room, race, member);
    const { status = 'playing', progress = 0 } = attempt?.log ?? {};
    const hasFinished = attempt && status !== 'playing' && !gaveUp(room, race, member);
    return {
      member,
      name,
      progress: status === 'won' ? 1 : Math.max(0, (progress - start) / (1 - start || 1)),
      score: hasFinished ? scoreOf(attempt.log, attempt.run) : undefined,
      hasLeft: isLeft && !hasFinished,
    };
  });
}

/** The deal, with the moves that this member has made on any device, so they have one attempt. */
export function saveOfRun(room: Room, race: TurnGame, member: string): Save {
  const attempt = attemptOf(room, race, member);
  const { millis = 0, helped = false } = attempt?.run ?? {};
  const moves = [...(attempt?.log.moves ?? [])];
  const { rules, setup } = race;
  return { format: SAVE_FORMAT, game: rules.id, setup, moves, meta: { millis, helped } };
}

/** Sends the current player's run, unless they have finished. */
export function publishRun(room: Room, race: TurnGame, session: Session): void {
  const game = session.game.peek();
  const moves = makeCode(session.log?.moves ?? []);
  if (!game || !moves.ok) return;
  const run: Run = {
    moves: moves.value,
    millis: session.clock.since('start'),
    helped: !game.counts,
    ...(game.status !== 'playing' && { endedAt: Date.now() }),
  };
  for (const { member, score } of readRacers(room, race)) {
    const here = actingFor(room, member).find((id) => deviceOf(id) === room.device);
    if (score || !here || !isOwn(room, member)) continue;
    room.put(`race/${race.id}/${idAtJoining(here)}`, run);
  }
}
