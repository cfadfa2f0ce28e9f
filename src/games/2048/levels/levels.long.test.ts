import { expect, test } from 'vitest';
import {
  idlePlace,
  luckAllowed,
  randomPlayWins,
  shortest,
  solutionsAllowed,
} from '../../../../scripts/levels-2048/measure.ts';
import { replay } from '../../../engine/playthrough.ts';
import { unwrap } from '../../../engine/result.ts';
import { rules } from '../rules.ts';
import weekdays from './dailies.json';
import { LevelGraph } from './graph.ts';
import { journey, parseLevelLine, reflected } from './levels.ts';
import { solve } from './solver.ts';

function expectGoodLevel(setup) {
  const { board, level } = setup;
  const moves = unwrap(solve(board, { aim: level.aim, movesLeft: level.moves }));
  const log = unwrap(replay(rules, { setup, moves }));
  expect([log.status, moves.length, log.summary.stars]).toEqual(['won', level.par, 3]);
  const graph = new LevelGraph(board.length, level.aim);
  expect(shortest(graph, board, level.par).solutions).toBeLessThanOrEqual(solutionsAllowed(board));
  expect(idlePlace(board, level.aim, moves)).toBeUndefined();
  expect(randomPlayWins(graph, board, level.moves)).toBeLessThanOrEqual(luckAllowed(level.par));
}

test('the journey has 100 levels, each solved in its par, in few ways, with no idle piece', () => {
  const levels = journey().flatMap((chapter) => chapter.levels);
  expect(new Set(levels.map(({ id }) => id)).size).toBe(100);
  for (const { setup } of levels) expectGoodLevel(setup);
});

test('every daily is as good, and keeps its par when it is turned', () => {
  expect(weekdays.map((lines) => lines.length)).toEqual(Array(7).fill(26));
  for (const [index, setup] of weekdays.flat().map(parseLevelLine).entries()) {
    expectGoodLevel(setup);
    const { aim, moves, par } = setup.level;
    const turned = reflected(setup.board, index % 8);
    expect(unwrap(solve(turned, { aim, movesLeft: moves }))).toHaveLength(par);
  }
});
