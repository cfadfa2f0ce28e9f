import { replay } from '../../engine/playthrough.ts';
import type { Game } from '../../games/contract.ts';
import type { StoredGame } from '../../data/games.ts';
import { isCoached, seatingIn, seatsIn } from '../../play/session/results.ts';

/** Someone other than the player under review. A person with no name is known by their seat. */
export interface Mover {
  readonly who: 'coach' | 'computer' | 'person';
  readonly name?: string | undefined;
  readonly seat: number;
}

/** Who made each move that was not this player's, by its index in the log. */
export function otherMovers(game: Game, log: StoredGame, player: string): Map<number, Mover> {
  const [seats, ownSeat] = [seatsIn(game, log.setup), seatingIn(game, log).indexOf(player)];
  const movers = new Map<number, Mover>();
  replay(game.rules, log, ({ turn: seat, moves: { length: next } }) => {
    const { name, isComputer } = seats[seat] ?? {};
    if (next === log.moves.length) return;
    if (isCoached(log.coached ?? [], next)) movers.set(next, { who: 'coach', seat });
    else if (seat !== ownSeat)
      movers.set(next, { who: isComputer ? 'computer' : 'person', name, seat });
  });
  return movers;
}
