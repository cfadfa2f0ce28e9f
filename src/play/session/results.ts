import { fingerprint } from '../../engine/hash.ts';
import type { Playthrough } from '../../engine/playthrough.ts';
import type { Seat } from '../../games/contract.ts';
import type { StoredGame } from '../../data/games.ts';
import { players } from '../../data/players.ts';
import type { GameResult } from '../../data/results.ts';

/** The seat that this player sits in by name. Without one, the whole table's result is theirs. */
export function seatOf(player: string, seats: readonly Seat[]): number | undefined {
  const seat = seats.findIndex((one) => one.player === player);
  return seat < 0 ? undefined : seat;
}

export function resultOf(log: StoredGame, game: Playthrough, seat?: number): GameResult {
  const { id, player, setup, millis, given, unhelpedMeasure } = log;
  const { status, summary } = game.resultFor(seat);
  const helped = log.helped || given === true;
  return {
    ...summary,
    id,
    player,
    game: log.game,
    deal: fingerprint(setup),
    outcome: status === 'playing' ? 'left' : status,
    helped,
    ...(helped && unhelpedMeasure !== undefined && { unhelpedMeasure }),
    millis,
    endedAt: Date.now(),
  };
}

/** The results of the device's other players who sat at this game. */
export function guestResults(
  log: StoredGame,
  game: Playthrough,
  seats: readonly Seat[],
): GameResult[] {
  return players.peek().flatMap(({ id: player }) => {
    const seat = player === log.player ? undefined : seatOf(player, seats);
    return seat === undefined
      ? []
      : resultOf({ ...log, id: `${log.id}s${seat}`, player }, game, seat);
  });
}
