import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { unwrap } from '../../../engine/result.ts';
import { rules } from '../rules.ts';
import { deal } from '../setup.ts';
import { createAdvisor } from './advisor.ts';
import { MODEL_PATH } from './model-file.ts';

const bytes = readFileSync(`public/${MODEL_PATH}`);
const advisors = { model: await createAdvisor(bytes), heuristic: await createAdvisor() };

function playQuickly(advisor, setup, moves) {
  let state = rules.start(setup);
  while (state.turn < moves && !state.stuck) {
    state = unwrap(rules.play(state, advisor.advise(state.board, 'quick')[0].direction)).state;
  }
  return state;
}

describe.each(Object.entries(advisors))('advice from the %s', (_, advisor) => {
  test.each([false, true])('makes 2048 on a 4×4 (Cats: %s)', (cats) => {
    expect(playQuickly(advisor, deal(4, { seed: 1, cats }), 1200).highest).toBe(2048);
  });
});

test.each([
  [3, 128],
  [5, 512],
  [6, 512],
])('on a board of side %i with Cats, 400 moves make at least %i', (size, tile) => {
  const { highest } = playQuickly(advisors.model, deal(size, { seed: 1, cats: true }), 400);
  expect(highest).toBeGreaterThanOrEqual(tile);
});

test('the model makes 8192, which the heuristic seldom does', () => {
  expect(playQuickly(advisors.model, deal(4, { seed: 1 }), 4200).highest).toBe(8192);
});
