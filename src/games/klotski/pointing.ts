import { CELLS, COLUMNS, columnOf, rowOf, type Cell, type Direction } from './grid.ts';
import { blockOn, SIZES, type Block } from './layout.ts';

/**
 * The part of a place that a player taps to send a block there: the edge or corner that leads the
 * way. No two places share any of it, so a tap always has one meaning.
 */
export function leadingPart({ shape, at }: Block, to: Cell): Block {
  const { width, height } = SIZES[shape];
  const [across, down] = [columnOf(to) - columnOf(at), rowOf(to) - rowOf(at)];
  const corner = to + (across > 0 ? width - 1 : 0) + (down > 0 ? (height - 1) * COLUMNS : 0);
  if (across === 0 && width === 2) return { shape: 'wide', at: corner };
  return { shape: down === 0 && height === 2 ? 'tall' : 'small', at: corner };
}

/** Where an arrow key takes the cursor: the next cell that way which holds another block. */
export function cursorTowards(blocks: readonly Block[], cursor: Cell, direction: Direction): Cell {
  const own = blockOn(blocks, cursor);
  const ahead = CELLS.flatMap((cell) => {
    const [x, y] = [columnOf(cell) - columnOf(cursor), rowOf(cell) - rowOf(cursor)];
    const forward = { up: -y, down: y, left: -x, right: x }[direction];
    const aside = Math.abs(x) + Math.abs(y) - forward;
    const other = (blockOn(blocks, cell) ?? own) !== own;
    return other && forward > 0 ? [{ cell, cost: forward + aside * 5 }] : [];
  });
  return ahead.sort((one, other) => one.cost - other.cost)[0]?.cell ?? cursor;
}
