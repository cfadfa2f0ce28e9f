import { expect, test } from 'vitest';
import { unwrap } from '../../engine/result.ts';
import { rules } from '../../games/klotski/rules.ts';
import { makeChallenge, parseChallenge, verdictOn } from './challenge.ts';

const save = {
  format: 1,
  game: 'klotski',
  setup: { layout: '..../..../.AA./.AA./....' },
  moves: ['A a3', 'A b4'],
};
const score = {
  game: 'klotski',
  won: true,
  measure: 2,
  best: 'lowest-win',
  helped: false,
  millis: 900,
};

test('a challenge gives the friend the deal and the result, but not the moves', () => {
  const { deal, rival } = unwrap(parseChallenge(makeChallenge(save, score, 'Ana'), rules));
  expect(deal).toMatchObject({ setup: save.setup, moves: [] });
  expect(rival).toEqual({ ...score, name: 'Ana' });
});

test('a plain save is a challenge whose result comes from its moves', () => {
  expect(unwrap(parseChallenge(save, rules)).rival).toMatchObject({
    won: true,
    measure: 2,
    name: '',
  });
});

test('a result that is not a number is refused', () => {
  const meta = { result: { won: true, measure: 'many' } };
  expect(parseChallenge({ ...save, meta }, rules).problem.cause.values.key).toBe('result.measure');
});

test('the verdict follows each game’s own idea of better', () => {
  expect(verdictOn(score, { ...score, measure: 3 })).toBe('ahead');
  expect(verdictOn({ ...score, won: false, measure: 1 }, score)).toBe('behind');
  expect(verdictOn(score, score)).toBe('level');
  expect(verdictOn({ ...score, best: 'highest' }, { ...score, measure: 3 })).toBe('behind');
});
