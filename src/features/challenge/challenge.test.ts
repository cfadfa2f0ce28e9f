import { expect, test } from 'vitest';
import { unwrap } from '../../engine/result.ts';
import { compareScores } from '../../engine/score.ts';
import { rules } from '../../games/klotski/rules.ts';
import { makeChallenge } from '../../play/page/score.ts';
import { parseChallenge } from './challenge.ts';

const save = {
  format: 1,
  game: 'klotski',
  setup: { layout: '..../..../.AA./.AA./....' },
  moves: ['A a3', 'A b4'],
};
const score = {
  name: 'Ana',
  outcome: 'won',
  measure: 2,
  best: 'lowest-win',
  helped: false,
  millis: 900,
};

test('a challenge gives the friend the deal and the result, but not the moves', () => {
  const { deal, rival } = unwrap(parseChallenge(makeChallenge(save, score), rules));
  expect(deal).toMatchObject({ setup: save.setup, moves: [] });
  expect(rival).toEqual(score);
});

test('a plain save is a challenge whose result comes from its moves', () => {
  expect(unwrap(parseChallenge(save, rules)).rival).toMatchObject({
    outcome: 'won',
    measure: 2,
    name: '',
  });
});

test('a result that is not a number is refused', () => {
  const meta = { result: { won: true, measure: 'many' } };
  expect(parseChallenge({ ...save, meta }, rules).problem.cause.values.key).toBe('result.measure');
});

test('a challenge that is sent back holds both results', () => {
  const reply = { ...score, name: 'Ben', measure: 5, helped: true };
  const { rival, answers } = unwrap(parseChallenge(makeChallenge(save, reply, score), rules));
  expect([rival, answers]).toEqual([reply, score]);
});

test.each([
  ['won', { won: true, measure: 2 }],
  ['lost', { won: false, measure: 2 }],
  ['drawn', { won: false, drawn: true, measure: 2 }],
])('a game that was %s travels in the released form', (outcome, result) => {
  const challenge = makeChallenge(save, { ...score, outcome });
  expect(challenge.meta).toEqual({ name: 'Ana', helped: false, millis: 900, result });
  expect(unwrap(parseChallenge(challenge, rules)).rival.outcome).toBe(outcome);
});

test('scores compare by each game’s own idea of better, and help beats nothing', () => {
  const order = (one, other) =>
    Math.sign(compareScores({ ...score, ...one }, { ...score, ...other }));
  expect(order({}, { measure: 3 })).toBe(-1);
  expect(order({ outcome: 'lost', measure: 1 }, {})).toBe(1);
  expect(order({ outcome: 'drawn', measure: 1 }, {})).toBe(1);
  expect(order({ outcome: 'drawn' }, { outcome: 'lost', measure: 1 })).toBe(-1);
  expect(order({}, {})).toBe(0);
  expect(order({ outcome: 'lost', measure: 83 }, { outcome: 'lost', measure: 141 })).toBe(0);
  expect(order({ best: 'highest' }, { measure: 3 })).toBe(1);
  expect(order({ helped: true, measure: 1 }, { measure: 99 })).toBe(1);
});
