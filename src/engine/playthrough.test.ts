import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { Playthrough, replay } from './playthrough.ts';
import { race } from './race.test-support.ts';

const sum = (moves) => moves.reduce((total, move) => total + Number(move), 0);

test('undo and redo agree with a plain list, across checkpoints', () => {
  const runs = fc.array(fc.tuple(fc.constantFrom('1', '2', 'undo', 'redo'), fc.nat(70)));
  fc.assert(
    fc.property(runs, (run) => {
      const game = new Playthrough(race, { goal: 1e6 });
      const moves = [];
      let undone = [];
      for (const action of run.flatMap(([one, times]) => Array(times).fill(one))) {
        if (action === 'undo') undone.push(...moves.splice(-1));
        else if (action === 'redo') moves.push(...undone.splice(-1));
        else undone = moves.push(action) && [];
        if (action in game) game[action]();
        else game.play(action);
        expect(game.view).toBe(sum(moves));
      }
      const views = [0, ...moves.map((_, index) => sum(moves.slice(0, index + 1)))];
      expect([game.moves, game.canRedo]).toEqual([moves, undone.length > 0]);
      expect([...game.views()]).toEqual(views);
      expect(views.map((_, count) => game.viewAfter(count))).toEqual(views);
    }),
  );
});

test('an undo in a long game replays only a few moves', () => {
  const play = vi.fn(race.play);
  const game = replay(
    { ...race, play },
    { setup: { goal: 1e6 }, moves: Array(6400).fill('1') },
  ).value;
  play.mockClear();
  game.undo();
  expect(play).toHaveBeenCalledTimes(31);
});

test('a refused move keeps the log and what can be redone', () => {
  const game = replay(race, { setup: { goal: 9 }, moves: ['1', '2'] }).value;
  game.undo();
  expect(game.play('3').ok).toBe(false);
  expect([game.redo(), game.moves]).toEqual([['stepped 2'], ['1', '2']]);
});

test('a game that forbids undo has none', () => {
  const game = replay({ ...race, undoable: false }, { setup: { goal: 9 }, moves: ['1'] }).value;
  expect([game.canUndo, game.undo(), game.view]).toEqual([false, undefined, 1]);
});

test('a replay shows the steps before a refusal, and names the move on one short line', () => {
  const seen = [];
  const moves = ['1', '2', `a\n\u001b${'b'.repeat(500)}`];
  const { problem } = replay(race, { setup: { goal: 9 }, moves }, ({ view }) => seen.push(view));
  expect(seen).toEqual([0, 1, 3]);
  expect(problem).toEqual({
    code: 'engine.problem.refusedMove',
    values: { number: 3, move: `a \ufffd${'b'.repeat(37)}…` },
    cause: { code: 'race.problem.noStep' },
  });
  expect(replay(race, { setup: null, moves }).problem.cause.code).toBe('race.problem.noGoal');
});
