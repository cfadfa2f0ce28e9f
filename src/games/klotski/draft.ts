import { CELLS, type Cell } from './grid.ts';
import { blockOn, cellsOf, fits, type Block, type Shape } from './layout.ts';

/**
 * The editor's one action. A tap on a block takes it off; a tap on a free cell puts a block of the
 * chosen shape over that cell, or gives nothing if none fits. There is only ever one big block.
 */
export function edit(draft: readonly Block[], cell: Cell, shape: Shape): Block[] | undefined {
  const tapped = blockOn(draft, cell);
  if (tapped) return draft.filter((block) => block !== tapped);
  const others = draft.filter((block) => shape !== 'big' || block.shape !== 'big');
  const added = CELLS.map((at) => ({ shape, at })).findLast(
    (block) => cellsOf(block).includes(cell) && fits(block, others),
  );
  return added && [...others, added];
}
