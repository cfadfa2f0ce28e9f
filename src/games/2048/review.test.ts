import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Playthrough } from '../../engine/playthrough.ts';
import { seenIn } from '../analysis.ts';
import { createAdvisor } from './coach/advisor.ts';
import { MODEL_PATH } from './coach/model-file.ts';
import { analyse, faultOf } from './review.ts';
import { rules } from './rules.ts';
import { deal } from './setup.ts';

function aimlessGame(size: number) {
  const game = new Playthrough(rules, deal(size, { seed: 12 }));
  while (game.status === 'playing')
    ['left', 'down', 'right', 'up'].some((way) => game.play(way).ok);
  return game;
}

describe.each([
  ['the model', 4, readFileSync(`public/${MODEL_PATH}`)],
  ['no model', 4, undefined],
  ['a small board', 3, undefined],
])('with %s', (_, size, model) => {
  const review = (log) => analyse(seenIn(rules, log), model, () => undefined);

  test('a lost game’s outlook falls to nothing, and three moves get the hint’s direction', async () => {
    const game = aimlessGame(size);
    const { outlook, costliest, accuracy } = await review(game);
    const advisor = await createAdvisor(model);
    expect(outlook).toHaveLength(game.moves.length + 1);
    expect(outlook[0]).toBeGreaterThan(0.5);
    expect(outlook.at(-1)).toBe(0);
    expect(costliest).toHaveLength(3);
    expect(accuracy).toBeGreaterThan(0.3);
    expect(accuracy).toBeLessThan(0.85);
    for (const { step, better } of costliest) {
      expect(better[0]).not.toBe(game.moves[step]);
      expect(better[0]).toBe(advisor.advise(game.viewAfter(step).board)[0]?.direction);
    }
  });

  test('finds no fault with the coach’s own moves', async () => {
    const game = new Playthrough(rules, deal(size, { seed: 3 }));
    const advisor = await createAdvisor(model);
    while (game.moves.length < 20) game.play(advisor.advise(game.view.board)[0]!.direction);
    const { costliest, accuracy } = await review(game);
    expect(costliest).toEqual([]);
    expect(accuracy).toBeGreaterThan(0.9);
  });
});

test('a move that loses for certain is told from one that only costs', async () => {
  const board = [
    [8, 32, 16],
    [128, 8, 64],
    [0, 16, 32],
  ];
  // Down sets two 8s side by side. Left lines up nothing, whichever tile comes.
  const log = { setup: { board, seed: 1 }, moves: ['left'] };
  const { costliest } = await analyse(seenIn(rules, log), undefined, () => undefined);
  expect(costliest).toEqual([
    { step: 0, better: ['down'], isClear: true, figures: { down: 1, left: 0 } },
  ]);
  expect(faultOf(board, 'down', 'left')).toBe('risk');
});

test.each([
  ['meal', ['cat:2', 64, 0], 'down', 'left'],
  ['corner', [64, 0, 2], 'left', 'right'],
  ['room', [8, 0, 8], 'left', 'down'],
  [undefined, [0, 8, 0], 'left', 'right'],
])('the fault %s is seen in the row %j', (fault, row, best, other) => {
  expect(faultOf([row, [0, 0, 0], [0, 0, 0]], best, other)).toBe(fault);
});

test('a level’s review finds the move that left no way to win, and judges none after it', async () => {
  const board = [
    [4, 4, 0],
    [0, 0, 0],
    ['cat:2', 0, 0],
  ];
  // Merging leaves one tile for a Cat that wants two.
  const log = { setup: { board, level: { aim: 'cats', moves: 4 } }, moves: ['left', 'down'] };
  expect(await analyse(seenIn(rules, log), undefined, () => undefined)).toEqual({
    outlook: [2, undefined, undefined],
    costliest: [
      { step: 0, better: ['down'], isClear: true, figures: { left: 0, right: 0, down: 2 } },
    ],
    accuracy: 0,
  });
});

test.each([
  [
    'free play',
    {
      board: [
        [8, 32, 16],
        [128, 8, 64],
        [0, 16, 32],
      ],
      seed: 1,
    },
  ],
  [
    'a level',
    {
      board: [
        [4, 4, 0],
        [0, 0, 0],
        ['cat:2', 0, 0],
      ],
      level: { aim: 'cats', moves: 4 },
    },
  ],
])('in %s, a bad move by Autoplay is no slip and has no accuracy', async (_, setup) => {
  const seen = seenIn(rules, { setup, moves: ['left'], others: new Set([0]) });
  const { costliest, accuracy } = await analyse(seen, undefined, () => undefined);
  expect([costliest, accuracy]).toEqual([[], undefined]);
});
