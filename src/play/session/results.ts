// Who played a game, and what each of them gets for it.
import { fingerprint } from '../../engine/hash.ts';
import type { Playthrough } from '../../engine/playthrough.ts';
import { scoreOf } from '../../engine/score.ts';
import type { Game, Seat } from '../../games/contract.ts';
import type { StoredGame } from '../../data/games.ts';
import { currentIdOf, players } from '../../data/players.ts';
import type { GameResult } from '../../data/results.ts';

/** The id of the player at each seat. The computer, a guest and a team have none. */
export type Seating = readonly (string | null)[];

export function seatsIn({ dealing }: Game, setup: unknown): readonly Seat[] {
  return dealing.turns?.seatsOf(setup) ?? [{}];
}

/**
 * Only a deal made on this device can say who sits where. In any other, the player who opens it has
 * a seat only if there is just one for a person.
 */
export function seatingOf(seats: readonly Seat[], player: string, isDealtHere: boolean): Seating {
  if (isDealtHere && seats.length > 1)
    return seats.map(({ player: id }) => (id ? currentIdOf(id) : null));
  const isAlone = seats.filter(({ isComputer }) => !isComputer).length === 1;
  return seats.map(({ isComputer }) => (isAlone && !isComputer ? player : null));
}

/** A log of format 2 or earlier has its players' ids in its setup. */
export function seatingIn(game: Game, log: StoredGame): Seating {
  const seats = seatsIn(game, log.setup);
  const isDealtHere = !log.given && seats.some(({ player }) => player !== undefined);
  return (log.seats ?? seatingOf(seats, log.player, isDealtHere)).map(
    (id) => id && currentIdOf(id),
  );
}

/** A setup with these players' ids in its seats, or with none, as it must be to leave the device. */
export function withSeating(game: Game, setup: unknown, seating: Seating = []): unknown {
  const before = seatsIn(game, setup);
  const ids = before.length > 1 ? seating : [];
  const after = before.map((seat, at) => ({ ...seat, player: ids[at] ?? undefined }));
  const isSame = after.every(({ player }, at) => player === before[at]?.player);
  return isSame ? setup : (game.dealing.turns?.seat(setup, after) ?? setup);
}

/** How a game stands for a seat. For someone with none, it stands as it does for the best person. */
export function resultFor(
  game: Playthrough,
  seats: readonly Seat[],
  seat: number,
): ReturnType<Playthrough['resultFor']> {
  if (seat >= 0) return game.resultFor(seat);
  const all = seats.map(({ isComputer }, at) => !isComputer && game.resultFor(at).status);
  return { summary: game.summary, status: all.includes('drawn') ? 'drawn' : game.status };
}

/** One result for each of the device's players who sat at a game, unless the coach played it all. */
export function resultsOf(log: StoredGame, game: Playthrough, seating: Seating): GameResult[] {
  const { setup, millis, given, unhelpedMeasure, coached = [] } = log;
  if (log.counted || game.moves.every((_, index) => isCoached(coached, index))) return [];
  return seating.flatMap((player, seat) => {
    const isOwner = player === log.player;
    if (player === null || !(isOwner || players.peek().some(({ id }) => id === player))) return [];
    const ended = game.resultFor(seat);
    const score = scoreOf(ended, { helped: log.helped || given === true, millis });
    return {
      ...ended.summary,
      ...score,
      ...(score.helped && unhelpedMeasure !== undefined && { unhelpedMeasure }),
      id: isOwner ? log.id : `${log.id}s${seat}`,
      player,
      game: log.game,
      deal: fingerprint(setup),
      endedAt: Date.now(),
    };
  });
}

type Coached = NonNullable<StoredGame['coached']>;

export function isCoached(coached: Coached, index: number): boolean {
  return coached.some(([from, to]) => from <= index && index < to);
}

/** Notes who made the move at `index`, which takes the place of any that were undone. */
export function withMove(coached: Coached, index: number, byCoach: boolean): Coached {
  const before: Coached = coached.flatMap(([from, to]) =>
    from < index ? [[from, Math.min(to, index)]] : [],
  );
  if (!byCoach) return before;
  const [from, to] = before.at(-1) ?? [index];
  return to === index ? before.with(-1, [from, index + 1]) : [...before, [index, index + 1]];
}
