import { CELLS, cellName, COLUMNS, type Cell } from '../grid.ts';
import { blockOn, type Block } from '../layout.ts';
import type { Route } from '../moves.ts';
import { t } from './t.ts';

export function blockName({ shape, at }: Block): string {
  return t('block', { name: t(`shape.${shape}`), cell: cellName(at) });
}

/** The way a route goes, or `turn` if it goes round a corner. */
export function wayOf(route: Route): 'up' | 'down' | 'left' | 'right' | 'turn' {
  const [step = 0, ...rest] = route.slice(1).map((cell, index) => cell - (route[index] as Cell));
  if (rest.some((next) => next !== step)) return 'turn';
  if (Math.abs(step) === COLUMNS) return step > 0 ? 'down' : 'up';
  return step > 0 ? 'right' : 'left';
}

/** The board read aloud: its blocks in reading order, then its free cells. */
export function describe(blocks: readonly Block[]): string {
  return t('describe', {
    blocks: blocks
      .toSorted((one, other) => one.at - other.at)
      .map(blockName)
      .join('; '),
    free: CELLS.filter((cell) => !blockOn(blocks, cell))
      .map(cellName)
      .join(', '),
  });
}
