import { makeLayout, puzzleKey } from '../layout.ts';
import { after, legalMoves } from '../moves.ts';
import { blockOn, isClassic, type Move, type Piece, type Position } from '../position.ts';
import { ClassicSearch } from './classic-search.ts';
import { GeneralSearch } from './general-search.ts';
import { measureGroup, MOST_POSITIONS, type NoAnswer, type Search } from './search.ts';

/** Called with the number of positions that a long search has found so far. */
export type OnProgress = (positions: number) => unknown;

/** What the solver knows of a position. */
export interface Advice {
  readonly toGo: number;
  /** The first move of a shortest solution; `undefined` once the game is won. */
  readonly move: Move | undefined;
}

/** A group of this size is always worth measuring whole: it takes about a second. */
const SMALL_GROUP = 1_000_000;

function searchFrom(position: Position, onProgress?: OnProgress): Search {
  return isClassic(position)
    ? new ClassicSearch().startFrom(position)
    : new GeneralSearch(position, onProgress);
}

/** The moves that lead from a search's start to one of its positions. */
function movesTo(search: Search, start: Position, index: number): Move[] {
  let position = start;
  return search.slidesTo(index).map(({ from, to }) => {
    const { letter, at } = blockOn(position.pieces, from) as Piece;
    const move = { letter, to: at + to - from };
    position = after(position, move);
    return move;
  });
}

/** A shortest solution. */
export function solve(position: Position, onProgress?: OnProgress): Move[] | NoAnswer {
  const search = searchFrom(position, onProgress);
  const win = search.findWin();
  return typeof win === 'string' ? win : movesTo(search, position, win);
}

/**
 * Best moves for a whole game. Moves can be taken back, so a game never leaves its group, and
 * one measured group makes every answer a look-up. Where the group is too large for that, each
 * solution is remembered, and only a position off them all costs another search.
 */
export class Adviser {
  private key = '';
  private group: { search: Search; isSolvable: boolean } | undefined;
  private isGroupTooLarge = false;
  private readonly known = new Map<string, Advice | NoAnswer>();

  get bytes(): number {
    return this.group?.search.bytes ?? 0;
  }

  advise(position: Position, onProgress?: OnProgress): Advice | NoAnswer {
    if (puzzleKey(position) !== this.key) {
      this.key = puzzleKey(position);
      this.group = undefined;
      this.isGroupTooLarge = false;
      this.known.clear();
    }
    const lookUp = (): Advice | NoAnswer | undefined =>
      this.known.get(makeLayout(position)) ?? this.adviceInGroup(position);
    const known = lookUp();
    if (known) return known;
    this.search(position, onProgress);
    return lookUp() as Advice | NoAnswer;
  }

  /** Every first move of a shortest solution, for a position of the group that is measured. */
  bestMoves(position: Position): Move[] | undefined {
    const search = this.group?.isSolvable ? this.group.search : undefined;
    if (!search || search.indexOf(position) < 0) return undefined;
    const toGo = (from: Position): number => search.depthOf(search.indexOf(from));
    const here = toGo(position);
    return legalMoves(position).filter((move) => toGo(after(position, move)) < here);
  }

  private adviceInGroup(position: Position): Advice | NoAnswer | undefined {
    const index = this.group?.search.indexOf(position) ?? -1;
    if (!this.group || index < 0) return undefined;
    if (!this.group.isSolvable) return 'unsolvable';
    return { toGo: this.group.search.depthOf(index), move: this.bestMoves(position)?.[0] };
  }

  private search(start: Position, onProgress?: OnProgress): void {
    this.group = undefined;
    const search = searchFrom(start, onProgress);
    const win = search.findWin();
    if (win === 'unsolvable') this.group = { search, isSolvable: false };
    if (typeof win === 'string') return void this.known.set(makeLayout(start), win);
    const limit = Math.min(Math.max(SMALL_GROUP, 4 * search.size), MOST_POSITIONS);
    this.isGroupTooLarge ||= measureGroup(search, limit) === 'tooLarge';
    if (!this.isGroupTooLarge) return void (this.group = { search, isSolvable: true });
    const moves = movesTo(search, start, win);
    let position = start;
    for (const [index, move] of [...moves, undefined].entries()) {
      this.known.set(makeLayout(position), { toGo: moves.length - index, move });
      if (move) position = after(position, move);
    }
  }
}
