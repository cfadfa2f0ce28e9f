import { readFile } from 'node:fs/promises';
import { expect, test, vi } from 'vitest';
import { rules } from './rules.ts';
import { deal } from './setup.ts';
import { MODEL_PATH } from './coach/model-file.ts';
import { headless } from './headless.ts';

const { createCoach } = headless;
const opening = (size) => rules.view(rules.start(deal(size, { seed: 1 })));

test('the model is read for a 4×4 only', async () => {
  const read = vi.fn((path) => readFile(`public/${path}`));
  await createCoach(opening(5), read);
  expect(read).not.toHaveBeenCalled();
  await createCoach(opening(4), read);
  expect(read.mock.calls).toEqual([[MODEL_PATH]]);
});

test('the coach answers for the latest board, and offers nothing when no move is left', async () => {
  const coach = await createCoach(opening(3), vi.fn());
  const see = (...board) => coach.see({ ...opening(3), board });
  see([2, 4, 2], [4, 2, 4], [0, 0, 0]);
  expect(coach.suggest()).toBe('down');
  see([2, 4, 2], [4, 2, 4], [2, 4, 2]);
  expect(coach.suggest()).toBeUndefined();
});
