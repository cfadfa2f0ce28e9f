import { expect, it } from 'vitest';
import { declarations } from '../../data/declarations.ts';
import './records.ts';

const migrate = (scope, values) =>
  declarations.get('klotski-levels').migrations[1].settings({ player: 'p', scope, values });

it.each([
  [
    [
      { shape: 'tall', at: 15 },
      { shape: 'big', at: 1 },
    ],
    { layout: '.AA./.AA./..../...B/...B' },
  ],
  [[{ shape: 'wide', at: 6 }], { layout: '..../..AA/..../..../....', goal: '' }],
])('the released editor’s draft becomes a level, finished or not', (draft, puzzle) => {
  expect(migrate('klotski', { draft })).toMatchObject([{ player: 'p', id: 'draft', puzzle }]);
});

it('other settings make no level', () => {
  expect([...migrate('klotski', { speed: 2 }), ...migrate('pairs', { draft: [] })]).toEqual([]);
});
