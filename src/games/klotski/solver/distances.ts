import type { Block, Position } from '../layout.ts';
import { after, legalMoves, type Move } from '../moves.ts';
import { decode, encode } from './bitboard.ts';
import { Search } from './search.ts';

/** What the solver knows of a position. */
export interface Advice {
  readonly toGo: number;
  /** The first move of a shortest solution; none once the game is won. */
  readonly move: Move | undefined;
}

/**
 * The moves to go from every position of one group: all that can be reached from each other.
 * Moves can be taken back, so a game never leaves its group, and one search serves the whole game.
 */
export class Distances {
  private readonly search = new Search();
  /** False while the search holds a group that has no way out. */
  private solvable = false;

  get bytes(): number {
    return this.search.bytes;
  }

  /** The moves to go, or nothing if there is no solution. Only a new group costs a search. */
  toGo(blocks: readonly Block[]): number | undefined {
    const words = encode(blocks);
    if (this.search.indexOf(words) < 0) {
      this.search.startFrom(words);
      this.search.findAll();
      this.solvable = this.search.startFromWins();
      if (this.solvable) this.search.findAll();
    }
    return this.solvable ? this.toGoAt(this.search.indexOf(words)) : undefined;
  }

  advise(position: Position): Advice | undefined {
    const toGo = this.toGo(position);
    if (toGo === undefined) return undefined;
    const move = legalMoves(position).find((next) => this.toGo(after(position, next)) === toGo - 1);
    return { toGo, move };
  }

  /** How many positions of the solvable group last asked about are within so many moves of a win. */
  countWithin(moves: number): number {
    let [within, beyond] = [0, this.search.size];
    while (within < beyond) {
      const middle = (within + beyond) >> 1;
      if (this.toGoAt(middle) <= moves) within = middle + 1;
      else beyond = middle;
    }
    return within;
  }

  /** That group's positions are numbered from the nearest to a win to the farthest. */
  positionAt(index: number): Block[] {
    const [low, high] = this.search.wordsAt(index);
    return decode(low, high);
  }

  private toGoAt(index: number): number {
    return this.search.slidesTo(index).length;
  }
}
