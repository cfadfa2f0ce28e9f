import type { Position } from '../layout.ts';
import type { Move } from '../moves.ts';
import { cellOfBit, encode } from './bitboard.ts';
import { Search } from './search.ts';

/** A shortest solution, or nothing if the position has none. */
export function solve(position: Position): Move[] | undefined {
  const search = new Search();
  search.startFrom(encode(position));
  const win = search.findWin();
  if (win < 0) return undefined;
  const letters = new Map(position.map(({ at, letter }) => [at, letter]));
  return search.slidesTo(win).map((slide) => {
    const move = { letter: letters.get(cellOfBit(slide.from)) as string, to: cellOfBit(slide.to) };
    letters.set(move.to, move.letter);
    return move;
  });
}
