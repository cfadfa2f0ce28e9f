import { expect, test } from 'vitest';
import { createTrainer } from './trainer.ts';

test('training from the model’s seed always begins the same way', async () => {
  const trainer = await createTrainer(2048);
  const scores = [trainer.train(20_000, 1), trainer.train(100_000, 1)];
  expect(scores.map(Math.round)).toMatchInlineSnapshot(`
    [
      3490,
      8927,
    ]
  `);
});
