import { expect, test } from 'vitest';
import { easeOf, gentleSetup } from './gentle.ts';
import { parseSetup } from './setup.ts';

test.each([0, 1, 2, 3, 4])('gentle level %i can be played, even with two photos', (level) => {
  expect(parseSetup(gentleSetup(level, 1)).ok).toBe(true);
  expect(parseSetup(gentleSetup(level, 1, ['a', 'b'])).value).toMatchObject({
    cards: 2,
    rounds: 2,
  });
});

test('misses and second looks both make a game count as harder', () => {
  const after = (misses, looks) => easeOf({ measure: 3, details: { misses, looks } });
  expect([after(0, 0), after(1, 1), after(2, 1)]).toEqual(['easy', 'right', 'hard']);
});
