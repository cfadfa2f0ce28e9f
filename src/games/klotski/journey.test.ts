import { expect, it } from 'vitest';
import { CHAPTERS } from './journey.ts';
import { traditionalOf, variantOf } from './levels.ts';

const LEVELS = CHAPTERS.flatMap(({ levels }) => levels);

it('has 120 levels of its own, from two moves to over a hundred', () => {
  const variants = new Set(LEVELS.map(({ setup }) => variantOf(setup)));
  expect([variants.size, LEVELS[0].par]).toEqual([120, 2]);
  expect(LEVELS.at(-1).par).toBeGreaterThan(100);
  expect([...variants].filter(traditionalOf)).toEqual([]);
});
