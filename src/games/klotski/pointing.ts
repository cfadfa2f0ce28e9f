import { columnOf, rowOf, type Cell, type Direction } from './grid.ts';
import { blockOf, blockOn, cellsOf, type Block } from './position.ts';

/**
 * The part of a place that a player taps to send a block there: the cells that lead the way, which
 * are an edge or a corner. No two places share any of them, so a tap always has one meaning.
 */
export function leadingPart({ shape, at }: Block, to: Cell): Block {
  const [across, down] = [columnOf(to) - columnOf(at), rowOf(to) - rowOf(at)];
  const lead = (cell: Cell): number => columnOf(cell) * across + rowOf(cell) * down;
  const most = Math.max(...shape.cells.map(lead));
  const cells = shape.cells.filter((cell) => lead(cell) === most).map((cell) => to + cell);
  const edge = blockOf(cells);
  // An edge with a gap, such as the two tips of a U, would cover another place's cells, so only its
  // first cell is used.
  return edge.shape.key.includes('.') ? blockOf(cells.slice(0, 1)) : edge;
}

/** Where an arrow key takes the cursor: the nearest cell that way which holds another block. */
export function cursorTowards(blocks: readonly Block[], cursor: Cell, direction: Direction): Cell {
  const own = blockOn(blocks, cursor);
  const others = blocks.filter((block) => block !== own).flatMap(cellsOf);
  const ahead = others.flatMap((cell) => {
    const [x, y] = [columnOf(cell) - columnOf(cursor), rowOf(cell) - rowOf(cursor)];
    const forward = { up: -y, down: y, left: -x, right: x }[direction];
    const aside = Math.abs(x) + Math.abs(y) - forward;
    return forward > 0 ? [{ cell, cost: forward + aside * 5 }] : [];
  });
  return (
    ahead.sort((one, other) => one.cost - other.cost || one.cell - other.cell)[0]?.cell ?? cursor
  );
}
