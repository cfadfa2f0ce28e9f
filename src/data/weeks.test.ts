import fc from 'fast-check';
import { expect, test } from 'vitest';
import { setsRecord, withResult, type GameResult } from './results.ts';
import { mondayOf, weekAt, weeksWith, WEEKS_KEPT } from './weeks.ts';

const on = (date: number, hour = 12) => new Date(2027, 0, date, hour).getTime();

const result = (changes: Partial<GameResult>): GameResult => ({
  ...{ id: 'a', player: 'first', game: 'klotski', deal: 'd', variant: 'easy', measure: 20 },
  ...{ best: 'lowest-win', outcome: 'won', helped: false, millis: 1000, endedAt: on(25) },
  ...changes,
});

test('a week runs from Monday to Sunday', () => {
  const mondays = [on(24, 23), on(25, 0), on(31, 23)].map((at) => mondayOf(weekAt(at)));
  expect(mondays).toEqual(['2027-01-18', '2027-01-25', '2027-01-25']);
});

test('a week counts from par, keeps helped games apart, and leaves out games given up', () => {
  const results = [
    result({ measure: 25, par: 20 }),
    result({ measure: 12, par: 10 }),
    result({ measure: 11, par: 10, helped: true }),
    result({ measure: 1, outcome: 'left' }),
  ];
  expect(results.reduce(weeksWith, [])).toMatchObject([
    { helped: false, games: 2, sum: 7 },
    { helped: true, games: 1, sum: 1 },
  ]);
});

test('a score counts even if its game was left unfinished', () => {
  const left = result({ measure: 900, best: 'highest', outcome: 'left' });
  expect(weeksWith([], left)).toMatchObject([{ games: 1, sum: 900 }]);
});

test('the weeks kept are few, and the same whatever order results come in', () => {
  const game = fc.record({ endedAt: fc.nat(500).map(on), measure: fc.nat(), helped: fc.boolean() });
  fc.assert(
    fc.property(fc.array(game.map(result), { size: 'medium' }), (results) => {
      const weeks = results.reduce(weeksWith, []);
      expect(results.reduceRight(weeksWith, [])).toEqual(weeks);
      expect(new Set(weeks.map(({ week }) => week)).size).toBeLessThanOrEqual(WEEKS_KEPT);
    }),
  );
});

test('among different deals, the record is the game closest to its par', () => {
  const tally = withResult(undefined, result({ measure: 14, par: 10 }));
  expect(setsRecord(result({ measure: 13, par: 8 }), tally)).toBe(false);
  expect(withResult(tally, result({ measure: 26, par: 25 }))).toMatchObject({ best: 26, par: 25 });
});
