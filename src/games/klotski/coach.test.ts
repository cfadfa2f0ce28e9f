import { expect, it } from 'vitest';
import { Playthrough } from '../../engine/playthrough.ts';
import { unwrap } from '../../engine/result.ts';
import { createCoach } from './coach.ts';
import { rules } from './rules.ts';

it('the coach wins Three Columns in the fewest moves, then has no more to say', () => {
  const game = new Playthrough(rules, { layout: 'ABBC/DBBE/DFFE/GHIJ/G..J' });
  const coach = createCoach(game.view);
  for (let move = coach.suggest(); move; move = coach.suggest()) {
    unwrap(game.play(move));
    coach.see(game.view);
  }
  expect([game.status, game.view.moves]).toEqual(['won', 72]);
});

it('the coach offers nothing where there is no solution', () => {
  expect(createCoach({ layout: 'ABBC/ABBC/DEFG/DEHG/I..J', moves: 0 }).suggest()).toBeUndefined();
});
