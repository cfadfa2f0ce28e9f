import { describe, expect, it } from 'vitest';
import { deal, dealGentle, dealPicture } from './dealing.ts';
import { positionOf } from './layout.ts';
import { solve } from './solver/solve.ts';

const movesFor = (setup) => solve(positionOf(setup)).length;

describe('the dealer', () => {
  it.each([
    ['easy', 10, 25],
    ['medium', 26, 60],
    ['hard', 61, 100],
    ['expert', 101, 138],
  ])('deals different, solvable %s levels of %i to %i moves', (band, min, max) => {
    const setups = Array.from({ length: 15 }, (_, seed) => deal(seed, band));
    for (const setup of setups) {
      expect(setup.fewest).toBe(movesFor(setup));
      expect(setup.fewest).toBeGreaterThanOrEqual(min);
      expect(setup.fewest).toBeLessThanOrEqual(max);
    }
    expect(new Set(setups.map(({ layout }) => layout)).size).toBe(15);
  });

  it.each([
    ['level', dealGentle, [2, 4, 6, 9, 13]],
    ['picture', dealPicture, [2, 4, 5, 7, 9]],
  ])('deals a gentle %s of two moves, and of more at each level', (_, dealer, moves) => {
    for (const seed of [1, 2, 3]) {
      const setups = moves.map((_, level) => dealer(seed, level));
      expect([setups.map(movesFor), setups.map(({ fewest }) => fewest)]).toEqual([moves, moves]);
    }
  });
});
