import { expect, test } from 'vitest';
import { findByName, parseNames } from './names.ts';

test.each([
  'Ana\nBen K\nChloé',
  '\ufeff1. Ana\r\n2) Ben  K\r\n\r\n3\tChloe\u0301\r\n',
  '- Ana,\n- Ben\tK,\n- Chloé',
  'Ana, Ben K; Chloé',
  'Ana\tBen K\tChloé',
])('a register pasted as %j gives the same names', (text) => {
  expect(parseNames(text).value).toEqual(['Ana', 'Ben K', 'Chloé']);
});

test.each([
  ['Ana\nana', 'twice'],
  ['Smith, Ana\nJones, Ben', 'surnames'],
  ['Ana Ben Chloé Dev Ella Finn Grace', 'longName'],
  ['Ana\n'.repeat(101), 'tooMany'],
])('a doubtful register is refused with its cause (%#)', (text, cause) => {
  expect(parseNames(text).problem.code).toBe(`class.problem.${cause}`);
});

test('a typed name finds its pupil only where it fits one', () => {
  const all = ['Chloé', 'Ben K', 'Ben T', 'Dev Patel', 'Zoe', 'Zoë'].map((name) => ({ name }));
  const found = ['chloe', 'ben k.', 'Ben', 'dev', 'zoë'].map(
    (typed) => findByName(all, typed)?.name,
  );
  expect(found).toEqual(['Chloé', 'Ben K', undefined, 'Dev Patel', 'Zoë']);
});
