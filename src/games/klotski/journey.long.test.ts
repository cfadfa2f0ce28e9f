import { expect, it } from 'vitest';
import { replay } from '../../engine/playthrough.ts';
import { unwrap } from '../../engine/result.ts';
import { CHAPTERS } from './journey.ts';
import { makeMove, positionOf } from './layout.ts';
import { rules } from './rules.ts';
import { solve } from './solver/solve.ts';

it.each(CHAPTERS)(
  'each level of $id takes its par, and no fewer than the one before',
  ({ levels }) => {
    for (const { setup, par } of levels) {
      const moves = solve(positionOf(setup)).map(makeMove);
      expect(unwrap(replay(rules, { setup, moves })).summary).toMatchObject({
        measure: par,
        par,
        stars: 3,
      });
    }
    const pars = levels.map(({ par }) => par);
    expect(pars).toEqual(pars.toSorted((one, other) => one - other));
  },
);
