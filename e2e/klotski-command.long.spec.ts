import { expect, test } from '@playwright/test';
import { parlour } from './support/command.ts';

const saveOf = (layout, moves, goal) =>
  JSON.stringify({ format: 1, game: 'klotski', setup: { layout, goal }, moves });

test('parlour solve prints a shortest solution, which parlour replay wins with', () => {
  const layout = 'ABCD/AEED/FEEG/HIIG/H..J';
  const { moves } = JSON.parse(parlour(['solve', layout, '--json']).stdout);
  const steps = parlour(['replay', '-', '--json'], saveOf(layout, moves)).stdout.trim().split('\n');
  expect(JSON.parse(steps.at(-1))).toMatchObject({ status: 'won', view: { moves: 56 } });
  expect(parlour(['solve', 'AA../AA../..../..../....']).stdout).toBe(
    'Solved in 1 move:\n  1. A b4\n',
  );
});

test('parlour solve tells an unsolvable layout from a bad one', () => {
  const stuck = 'ABBC/ABBC/DEFG/DEHG/I..J';
  expect(parlour(['solve', stuck, '--json'])).toMatchObject({
    status: 0,
    stdout: '{"moves":null}\n',
  });
  expect(parlour(['solve', stuck]).stdout).toBe('This layout is unsolvable.\n');
  expect(parlour(['solve', 'ABBC/ABBC/DEEF/DGEF/I..J'])).toEqual({
    status: 1,
    stdout: '',
    stderr: 'parlour: Piece E is not a 1×1, 1×2, 2×1 or 2×2 rectangle.\n',
  });
});

test('parlour autoplay finishes a game in the fewest moves that are left', () => {
  const wasted = ['G b5', 'G b4'];
  const { moves } = JSON.parse(
    parlour(['autoplay', '-'], saveOf('ABBC/ABBC/DEEF/DGHF/I..J', wasted)).stdout,
  );
  expect(moves).toHaveLength(83);
});

test('solve, autoplay and replay take any board', () => {
  const [layout, goal] = ['AABB/AACC/DE../FGHH/FGII', 'A a4'];
  expect(parlour(['solve', layout, '--goal', goal]).stdout).toMatch(/^Solved in 59 moves/);
  const finished = parlour(['autoplay', '-'], saveOf(layout, [], goal)).stdout;
  expect(parlour(['replay', '-'], finished).stdout).toMatch(/Move 59: A a4 \(won\)/);
  expect(parlour(['solve', '--A/#..', '--goal', 'A a1', '--json']).stdout).toBe(
    '{"moves":["A a1"]}\n',
  );
  expect(parlour(['solve', 'A.A', '--goal', 'A b1'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Piece A is in two or more parts'),
  });
});

test('parlour solve gives up past five million positions', () => {
  // The goal's piece fills a row, and could never pass the eleven others.
  const layout = ['AAAAAAAAAAAA', 'BCDEFGHIJKL.', ...Array(10).fill('.'.repeat(12))].join('/');
  expect(parlour(['solve', layout, '--goal', 'A a12'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('too large to solve'),
  });
});
