import { expect, test } from '@playwright/test';
import { parlour } from './support/command.ts';

const saveOf = (layout, moves) =>
  JSON.stringify({ format: 1, game: 'klotski', setup: { layout }, moves });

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
