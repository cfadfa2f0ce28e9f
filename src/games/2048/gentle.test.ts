import { expect, test } from 'vitest';
import { Playthrough } from '../../engine/playthrough.ts';
import { randomFor } from '../../engine/random.ts';
import { easeOf, gentleSetup, plainestMove } from './gentle.ts';
import { rules } from './rules.ts';
import { DIRECTIONS } from './slide.ts';

test('the easiest game is won even by moving at random', () => {
  const eases = new Set();
  for (let seed = 0; seed < 100; seed++) {
    const log = new Playthrough(rules, gentleSetup(0, seed));
    const random = randomFor(seed);
    while (log.status === 'playing' && log.moves.length < 500) log.play(random.pick(DIRECTIONS));
    expect(log.status).toBe('won');
    eases.add(easeOf(log.summary));
  }
  expect(eases).toEqual(new Set(['easy', 'right', 'hard']));
});

test('the prompt points at the largest merge', () => {
  expect(
    plainestMove([
      [2, 2, 8],
      [0, 0, 8],
      [0, 0, 0],
    ]),
  ).toBe('up');
});
