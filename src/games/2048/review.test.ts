import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Playthrough } from '../../engine/playthrough.ts';
import { seenIn } from '../analysis.ts';
import { createAdvisor } from './coach/advisor.ts';
import { MODEL_PATH } from './coach/model-file.ts';
import { analyse } from './review.ts';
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
    const { outlook, costliest } = await review(game);
    const advisor = await createAdvisor(model);
    expect(outlook).toHaveLength(game.moves.length + 1);
    expect(outlook[0]).toBeGreaterThan(0.5);
    expect(outlook.at(-1)).toBe(0);
    expect(costliest).toHaveLength(3);
    for (const { step, better } of costliest) {
      expect(better).not.toBe(game.moves[step]);
      expect(better).toBe(advisor.advise(game.viewAfter(step).board)[0]?.direction);
    }
  });

  test('finds no fault with the coach’s own moves', async () => {
    const game = new Playthrough(rules, deal(size, { seed: 3 }));
    const advisor = await createAdvisor(model);
    while (game.moves.length < 20) game.play(advisor.advise(game.view.board)[0]!.direction);
    expect((await review(game)).costliest).toEqual([]);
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
  expect(costliest).toEqual([{ step: 0, better: 'down', share: 0 }]);
});
