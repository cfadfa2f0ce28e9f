import { expect, test } from 'vitest';
import { byItem, isDue, markOf } from '../../play/runs/marks.ts';
import { releasedValues } from './released.test-support.ts';
import { answerFromMark, answerFromPractice } from './runs.ts';

const items = releasedValues('family', 'set-items');
const family = { all: (store) => releasedValues('family', store) };
const converted = releasedValues('family', 'set-marks').map((old) => answerFromMark(old, family));
const answersIn = (game) => byItem(converted.filter((answer) => answer.game === game));
const [owl, fox, hen] = ['owl', 'fox', 'hen'].map((word) =>
  items.find((item) => item.word === word && item.set === converted[0].set),
);

test('Farm keeps its marks, and its misses come back the next day', () => {
  const shown = (game) =>
    [owl, fox, hen]
      .map((item) => markOf(answersIn(game), item))
      .map((mark) => [mark.outcome, isDue(mark, '2026-12-31'), isDue(mark, '2027-01-01')].join());
  expect(shown('spelling')).toEqual(['right,false,false', 'later,false,true', 'right,false,false']);
  expect(shown('hangman')).toEqual(['missed,false,true', 'open,false,false', 'right,false,false']);
  expect(markOf(answersIn('spelling'), fox).tries).toEqual(['foxe']);
});

test('a word typed later over a released mark has none', () => {
  expect(markOf(answersIn('spelling'), { ...owl, word: 'bat' }).outcome).toBe('open');
});

test('a mark in a long list is given its word too', () => {
  const [[old], [{ set, items }]] = [family.all('set-marks'), family.all('set-batches')];
  expect(answerFromMark({ ...old, set, id: items[9].id }, family).word).toBe('word10');
});

test('a mark in a built-in set, whose words are not stored, stays', () => {
  const [old] = releasedValues('family', 'set-marks');
  const answers = byItem([answerFromMark(old, { all: () => [] })]);
  expect(markOf(answers, { id: old.id, word: 'hen' }).outcome).toBe('right');
});

test('a missed puzzle is due on its day, unless another device has solved it', () => {
  const [old] = releasedValues('family', 'practice-answers');
  const dueOn = (day, ...all) =>
    isDue(markOf(byItem(all.map(answerFromPractice)), { id: old.puzzle }), day);
  expect([dueOn('2026-12-31', old), dueOn('2027-01-01', old)]).toEqual([false, true]);
  expect(dueOn('2027-01-01', { ...old, dueOn: undefined }, old)).toBe(false);
});
