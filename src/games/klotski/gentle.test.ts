import { describe, expect, it } from 'vitest';
import { GENTLE_LEVELS } from '../gentle.ts';
import { easeOf, gentleSetup } from './gentle.ts';
import { positionOf } from './layout.ts';
import { rules } from './rules.ts';
import { solve } from './solver/solve.ts';

describe('gentle Klotski', { timeout: 60_000 }, () => {
  it('starts at two moves, and asks for more at each level', () => {
    const layouts = GENTLE_LEVELS.map((level) => gentleSetup(level, 1).layout);
    expect(layouts.map((layout) => solve(positionOf(layout)).length)).toEqual([2, 4, 6, 9, 13]);
  });

  it('keeps all its games in one tally', () => {
    const setup = rules.parseSetup(gentleSetup(0, 1)).value;
    expect(rules.summarise(rules.start(setup), setup).variant).toBe('gentle');
  });

  it.each([
    [4, 0, 'easy'],
    [7, 0, 'easy'],
    [8, 0, 'right'],
    [4, 1, 'right'],
    [4, 3, 'hard'],
    [12, 0, 'hard'],
  ])('finds a four-move puzzle done in %i moves with %i prompts %s', (moves, shown, ease) => {
    expect(easeOf(moves, 4, shown)).toBe(ease);
  });
});
