import { randomFor, type Random } from '../../engine/random.ts';
import { CELLS } from './grid.ts';
import { EXIT, fits, lettered, makeLayout, mirrored, type Block, type Shape } from './layout.ts';
import { BAND_MOVES, type Band } from './levels.ts';
import { after } from './moves.ts';
import type { Setup } from './setup.ts';
import { Distances } from './solver/distances.ts';
import { solve } from './solver/solve.ts';

/** How many two-cell blocks a level may have. Nearly all the longest puzzles have five. */
const LONG_BLOCKS: Readonly<Record<Band, readonly number[]>> = {
  easy: [3, 4, 4, 5, 5],
  medium: [4, 5, 5, 6],
  hard: [4, 5, 5, 6],
  expert: [5],
};

/** The longest gentle puzzle. */
export const GENTLE_MOST = 15;

/** Scatters blocks round the big one. Nothing, if they happen not to fit. */
function scatter(big: Block, long: number, small: number, random: Random): Block[] | undefined {
  const shapes = Array.from({ length: long + small }, (_, index): Shape => {
    return index < long ? random.pick(['wide', 'tall']) : 'small';
  });
  const blocks = [big];
  for (const shape of shapes) {
    const at = random.shuffled(CELLS).find((cell) => fits({ shape, at: cell }, blocks));
    if (at === undefined) return undefined;
    blocks.push({ shape, at });
  }
  return blocks;
}

/**
 * A level in a band, the same for the same seed. It starts from a random won position, measures
 * that position's whole group, and picks one that lies far enough from every win.
 */
export function deal(seed: number | string, band: Band): Setup {
  const random = randomFor(seed, 'klotski', band);
  const { min, max } = BAND_MOVES[band];
  const distances = new Distances();
  for (;;) {
    const long = random.pick(LONG_BLOCKS[band]);
    const won = scatter({ shape: 'big', at: EXIT }, long, 14 - 2 * long, random);
    if (!won) continue;
    distances.toGo(won);
    const first = distances.countWithin(min - 1);
    const count = distances.countWithin(max) - first;
    if (count === 0) continue;
    const blocks = distances.positionAt(first + random.below(count));
    const position = lettered(random.below(2) === 0 ? blocks : blocks.map(mirrored));
    return { layout: makeLayout(position), band, fewest: distances.toGo(position) };
  }
}

/** A roomy level that takes exactly so many moves, from 1 to `GENTLE_MOST`. */
export function dealGentle(seed: number | string, moves: number): Setup {
  const random = randomFor(seed, 'klotski', 'gentle', moves);
  const fewest = Math.min(Math.max(Math.round(moves), 1), GENTLE_MOST);
  const [long, small] = fewest <= 4 ? [3, 2] : [4, fewest <= 8 ? 3 : 4];
  for (;;) {
    const blocks = scatter({ shape: 'big', at: random.below(3) }, long, small, random);
    const start = blocks && lettered(blocks);
    const solution = start && solve(start);
    if (!solution || solution.length < fewest) continue;
    const position = solution.slice(0, solution.length - fewest).reduce(after, start);
    return { layout: makeLayout(lettered(position)), fewest };
  }
}
