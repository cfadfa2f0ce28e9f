import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { getDefaults } from 'valibot';
import { replay } from '../../engine/playthrough.ts';
import { unwrap } from '../../engine/result.ts';
import { dealNext, marksOf, mergeMarks } from './marks.ts';

vi.stubGlobal('fetch', () => Promise.resolve(Response.json({})));

const WORDS = 'ant bee cat dog eel fox gnu hen ibis jay kiwi lynx mole newt owl pig quail'.split(
  ' ',
);

async function gameCalled(id: string) {
  const { dealing } = await import(`../../games/${id}/dealing.ts`);
  const { headless } = await import(`../../games/${id}/headless.ts`);
  return { dealing, rules: headless.rules };
}

function setOf(count: number) {
  const items = WORDS.slice(0, count).map((word) => ({ id: word, word }));
  return { id: 'set', title: 'Set', language: 'en', items: [...items, { id: 'blank' }] };
}

/** Deals until the run is over, skipping each game. Gives the items that each game marked. */
async function run(game, set, marks: Map<string, unknown>, today: string, extra = {}) {
  const options = { ...getDefaults(game.dealing.options), ...extra };
  const games = [];
  for (let next; (next = await dealNext(game, { options, set, marks, today, seed: 1 }));) {
    const log = unwrap(replay(game.rules, { setup: next.setup, moves: [] }));
    const earned = marksOf(game, { log, dealt: next.dealt, helped: false }, today);
    for (const mark of earned) marks.set(mark.id, mergeMarks(marks.get(mark.id) ?? mark, mark));
    games.push(earned.map(({ id }) => id));
    expect(games.length).toBeLessThanOrEqual(set.items.length);
  }
  return games;
}

test.each(['pairs', 'memoria', 'hangman'])(
  '%s covers each item once, gentle or not',
  async (id) => {
    const game = await gameCalled(id);
    for (const extra of [{}, game.dealing.gentle(0, {}), game.dealing.gentle(3, {})]) {
      for (const count of [2, 3, 9, 12, 17]) {
        const games = await run(game, setOf(count), new Map(), '2027-01-04', extra);
        expect(games.flat().sort()).toEqual(WORDS.slice(0, count));
      }
    }
  },
);

test('cards that a lost game never asked for are dealt again', async () => {
  const game = await gameCalled('memoria');
  const [set, today] = [setOf(12), '2027-01-04'];
  const options = getDefaults(game.dealing.options);
  const { setup, dealt } = await dealNext(game, { options, set, marks: new Map(), today, seed: 1 });
  const log = [0, 1]
    .map((card) => unwrap(replay(game.rules, { setup, moves: ['ready', `pick ${card}`] })))
    .find(({ status }) => status === 'lost');
  const earned = marksOf(game, { log, dealt, helped: false }, today);
  expect(earned).toMatchObject([{ outcome: 'missed' }]);
  const rest = await run(game, set, new Map([[earned[0].id, earned[0]]]), today);
  expect(rest.flat()).toHaveLength(11);
});

test('what was missed comes back on a later day, after any new word, until it is right', async () => {
  const game = await gameCalled('hangman');
  const mark = (id, outcome) =>
    [id, { id, outcome, round: 0, tries: [], day: '2027-01-04' }] as const;
  const marks = new Map([mark('ant', 'right'), mark('bee', 'missed')]);
  expect(await run(game, setOf(2), marks, '2027-01-04')).toEqual([]);
  expect(await run(game, setOf(3), marks, '2027-01-05')).toEqual([['cat'], ['bee']]);
  expect(marks.get('bee')).toMatchObject({ round: 1, day: '2027-01-05' });
});

test('a game with no marks of its own marks its item by how it ended', () => {
  const dealt = [{ item: { id: 'photo' }, round: 0 }];
  const outcomeAfter = (status) =>
    marksOf({ dealing: {} }, { log: { status }, dealt }, '')[0].outcome;
  expect(['won', 'lost', 'playing'].map(outcomeAfter)).toEqual(['right', 'missed', 'skipped']);
});

test('a skipped word keeps its misses when it is found after all', () => {
  const skipped = { id: 'a', round: 0, outcome: 'skipped', tries: ['X'], day: '2027-01-04' };
  expect(mergeMarks(skipped, { ...skipped, outcome: 'right', tries: ['B'] })).toMatchObject({
    outcome: 'right',
    tries: ['B', 'X'],
  });
});

test('marks merge the same in any order, any number of times', () => {
  const mark = fc.record({
    id: fc.constant('a'),
    round: fc.nat(1),
    outcome: fc.constantFrom('open', 'skipped', 'missed', 'later', 'right'),
    tries: fc.subarray(['A', 'B', 'C']),
    day: fc.constantFrom('', '2027-01-04', '2027-01-05'),
  });
  fc.assert(
    fc.property(mark, mark, mark, (a, b, c) => {
      expect(mergeMarks(a, mergeMarks(b, c))).toEqual(mergeMarks(mergeMarks(c, a), b));
      expect({ ...mergeMarks(a, a) }).toEqual({ ...a });
    }),
  );
});
