import { describe, expect, it } from 'vitest';
import { replay } from '../../../engine/playthrough.ts';
import { unwrap } from '../../../engine/result.ts';
import { positionOf } from '../layout.ts';
import { COLLECTION, LEVELS } from '../levels.ts';
import { makeMove } from '../moves.ts';
import { rules } from '../rules.ts';
import { solve } from './solve.ts';

const solveLayout = (layout) => solve(positionOf(layout))?.map(makeMove);

describe('the solver', () => {
  it.each(COLLECTION)('wins $id in the published $fewest moves', ({ layout, fewest }) => {
    const moves = solveLayout(layout);
    expect(moves).toHaveLength(fewest);
    expect(unwrap(replay(rules, { setup: { layout }, moves })).status).toBe('won');
  });

  it('has 23 traditional layouts, five of them levels from easy to hard', () => {
    expect(COLLECTION).toHaveLength(23);
    expect(LEVELS.map(({ fewest }) => fewest)).toEqual([18, 39, 81, 103, 138]);
  });

  it('needs no move for a layout that is already won', () => {
    expect(solveLayout('..../..../..../.AA./.AA.')).toEqual([]);
  });

  it('crosses an empty board in one move', () => {
    expect(solveLayout('..AA/..AA/..../..../....')).toEqual(['A b4']);
  });

  it.each(['ABBC/ABBC/DEFG/DEHG/I..J', 'ABBC/ABBC/DEEF/DGHF/IKLJ', 'ABBC/DBBE/FGHI/JKLM/NO.P'])(
    'finds no solution to %s',
    (layout) => expect(solveLayout(layout)).toBeUndefined(),
  );
});
