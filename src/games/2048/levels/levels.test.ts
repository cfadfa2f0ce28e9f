import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { replay } from '../../../engine/playthrough.ts';
import { unwrap } from '../../../engine/result.ts';
import { boardOf, SIZES, THINGS } from '../board.ts';
import { headless } from '../headless.ts';
import { rules } from '../rules.ts';
import { isMet } from '../setup.ts';
import { DIRECTIONS, slide } from '../slide.ts';
import { journey } from './levels.ts';
import { solve } from './solver.ts';

const FREE = [0, 0, 0, 0];
const inTopRow = (row) => [row, FREE, FREE, FREE];
const game = (board, level, moves = []) =>
  unwrap(replay(rules, { setup: { board, level }, moves }));

describe('a row of a level, moved left', () => {
  test.each([
    ['brick . bomb 4', '4 . . .'],
    ['. chest key 2', '. bomb 2 .'],
    ['2 brick 2 2', '2 brick 4 .'],
    ['brick bomb . .', '. . . .'],
    ['brick brick bomb bomb', '. . . .'],
    ['2 brick bomb 2', '4 . . .'],
    ['. bomb bomb brick', 'bomb bomb . brick'],
    ['brick chest key .', 'brick bomb . .'],
    ['chest key key .', 'bomb key . .'],
    ['chest . bomb .', 'chest bomb . .'],
    ['brick . key .', 'brick key . .'],
    ['cat:1 . bomb 2', 'cat:1 bomb 2 .'],
    ['cat:1 2 . key', 'key . . .'],
    ['brick cat:1 2 bomb', '. . . .'],
    ['cat:2 brick bomb 2', 'cat:1 . . .'],
  ])('%s gives %s', (before, after) => {
    const row = (text) => text.split(' ').map((word) => (word === '.' ? 0 : Number(word) || word));
    expect(slide(inTopRow(row(before)), 'left').board).toEqual(inTopRow(row(after)));
  });
});

describe('a level', () => {
  const twos = inTopRow([2, 2, 4, 0]);

  test('gets no new tile or Cat, and is won as soon as its aim is met, even by its last move', () => {
    const setup = { board: inTopRow([64, 64, 128, 0]), cats: true, level: { aim: 256, moves: 2 } };
    const log = unwrap(replay(rules, { setup, moves: ['left'] }));
    expect(log.view.board).toEqual(inTopRow([128, 128, 0, 0]));
    expect(log.view.level).toEqual({ aim: 256, movesLeft: 1 });
    log.play('left');
    expect(log.status).toBe('won');
  });

  test('is lost when its moves are used up, or when nothing can move', () => {
    expect(game(twos, { aim: 8, moves: 2 }, ['down', 'up']).status).toBe('lost');
    const fed = game(inTopRow(['cat:2', 2, 0, 0]), { aim: 'cats', moves: 9 }, ['left']);
    expect(fed.status).toBe('lost');
  });

  test.each([
    [[], 3],
    [['down', 'up'], 2],
    [['down', 'up', 'down'], 1],
  ])('won after the detour %j has %i stars', (detour, stars) => {
    const log = game(twos, { aim: 8, moves: 5, par: 2 }, [...detour, 'left', 'left']);
    expect(log.summary).toMatchObject({ stars, par: 2, measure: detour.length + 2 });
  });

  test.each([
    [['rock', 2], { aim: 4, moves: 3 }, { code: '2048.problem.cell', values: { found: '"rock"' } }],
    [[2, 'key'], undefined, { code: '2048.problem.needsLevel', values: { found: '"key"' } }],
    [[2, 2], { aim: 'cats', moves: 3 }, { code: '2048.problem.aimMet', values: { aim: 'cats' } }],
    [[2, 'bomb'], { aim: 'bricks', moves: 3 }, { code: '2048.problem.aimMet' }],
    [[2, 128], { aim: 64, moves: 3 }, { code: '2048.problem.aimMet', values: { aim: '64' } }],
    [[2, 2], { aim: 'dogs', moves: 3 }, { values: { key: 'level.aim' } }],
    [[2, 2], { aim: 4, moves: 0 }, { values: { key: 'level.moves' } }],
  ])('with %j and %j is refused, naming the fault', (cells, level, problem) => {
    const setup = { board: inTopRow([...cells, 0, 0]), seed: 1, level };
    expect(rules.parseSetup(setup).problem).toMatchObject(problem);
  });
});

describe('the solver', () => {
  const code = fc.constantFrom(0, 0, 0, 0, 2, 2, 4, 'cat:1', 'cat:2', ...THINGS);
  const boards = fc
    .constantFrom(...SIZES)
    .chain((size) => fc.array(code, { minLength: size ** 2, maxLength: size ** 2 }).map(boardOf));

  function fewestByTrial(board, aim, movesLeft) {
    if (isMet(aim, board)) return 0;
    const next = movesLeft > 0 ? DIRECTIONS.flatMap((way) => slide(board, way) ?? []) : [];
    return 1 + Math.min(...next.map((slid) => fewestByTrial(slid.board, aim, movesLeft - 1)));
  }

  test('finds as short a way as trying every way by the plain rules does', () => {
    fc.assert(
      fc.property(boards, fc.constantFrom('cats', 'bricks', 8), (board, aim) => {
        const solution = unwrap(solve(board, { aim, movesLeft: 4 }));
        expect(solution?.length ?? Infinity).toBe(fewestByTrial(board, aim, 4));
      }),
    );
  });

  test('names its limit when it passes it', () => {
    const board = boardOf([...Array(36).keys()].map((at) => ['brick', 2 ** at, 0, 0, 0][at % 5]));
    expect(solve(board, { aim: 2 ** 40, movesLeft: 99 }, 100).problem).toEqual({
      code: '2048.problem.searchLimit',
      values: { limit: 100 },
    });
  });

  test('plays for the command, which needs no model for it', async () => {
    const { setup, par } = journey().at(-1).levels[0];
    const log = unwrap(replay(rules, { setup, moves: [] }));
    const coach = await headless.createCoach(log.view, undefined);
    while (log.status === 'playing') {
      unwrap(log.play(coach.suggest()));
      coach.see(log.view);
    }
    expect([log.status, log.moves.length]).toEqual(['won', par]);
  });
});
