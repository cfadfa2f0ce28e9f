import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { getDefaults } from 'valibot';
import { replay } from '../../engine/playthrough.ts';
import { unwrap } from '../../engine/result.ts';
import { pick } from '../modes/picker.ts';
import { answersIn, byItem, isDue, markOf, queueOf } from './marks.ts';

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

async function dealNext(course, given, today) {
  const answers = byItem(given);
  const hand = pick(course, queueOf(course, answers, today));
  const dealt = hand?.items.map((item) => ({ item, round: markOf(answers, item).round }));
  return hand && { dealt, setup: await course.game.dealing.deal(course.options, 1, hand.set) };
}

/** Deals until the run is over, skipping each game. Gives the items that each game marked. */
async function run(game, set, given: unknown[], today: string, extra = {}) {
  const course = { game, set, options: { ...getDefaults(game.dealing.options), ...extra } };
  const games = [];
  for (let next; (next = await dealNext(course, given, today));) {
    const log = unwrap(replay(game.rules, { setup: next.setup, moves: [] }));
    const earned = answersIn(game, { log, helped: false, isSkipped: true }, next.dealt, today);
    given.push(...earned);
    games.push(earned.map(({ item }) => item));
    expect(games.length).toBeLessThanOrEqual(set.items.length);
  }
  return games;
}

const answer = (item, outcome, round = 0, day = '2027-01-04') => ({
  item,
  word: item,
  outcome,
  round,
  tries: [],
  day,
});

test.each(['pairs', 'memoria', 'hangman'])(
  '%s covers each item once, gentle or not',
  async (id) => {
    const game = await gameCalled(id);
    for (const extra of [{}, game.dealing.gentle(0, false), game.dealing.gentle(3, false)]) {
      for (const count of [2, 3, 9, 12, 17]) {
        const games = await run(game, setOf(count), [], '2027-01-04', extra);
        expect(games.flat().sort()).toEqual(WORDS.slice(0, count));
      }
    }
  },
);

test('cards that a lost game never asked for are dealt again', async () => {
  const game = await gameCalled('memoria');
  const [set, today] = [setOf(12), '2027-01-04'];
  const options = getDefaults(game.dealing.options);
  const { setup, dealt } = await dealNext({ game, options, set }, [], today);
  const log = [0, 1]
    .map((card) => unwrap(replay(game.rules, { setup, moves: ['ready', `pick ${card}`] })))
    .find(({ status }) => status === 'lost');
  const earned = answersIn(game, { log, helped: false }, dealt, today);
  expect(earned).toMatchObject([{ outcome: 'missed' }]);
  const rest = await run(game, set, earned, today);
  expect(rest.flat()).toHaveLength(11);
});

test('what was missed comes back on a later day, after any new word, until it is right', async () => {
  const game = await gameCalled('hangman');
  const given = [answer('ant', 'right'), answer('bee', 'missed')];
  expect(await run(game, setOf(2), given, '2027-01-04')).toEqual([]);
  expect(await run(game, setOf(3), given, '2027-01-05')).toEqual([['cat'], ['bee']]);
  given.push(answer('bee', 'right', 2, '2027-01-06'));
  expect(await run(game, setOf(2), given, '2027-01-07')).toEqual([]);
});

test('a miss that a wrong clock dated years ahead still comes back', () => {
  const mark = markOf(byItem([answer('ant', 'missed', 0, '2099-01-01')]), {
    id: 'ant',
    word: 'ant',
  });
  expect(isDue(mark, '2027-01-04')).toBe(true);
});

test('a game with no marks of its own marks its item by how it ended', () => {
  const dealt = [{ item: { id: 'photo' }, round: 0 }];
  const outcomeAfter = (status) =>
    answersIn({ dealing: {} }, { log: { status }, isSkipped: true }, dealt, '')[0].outcome;
  expect(['won', 'lost', 'playing'].map(outcomeAfter)).toEqual(['right', 'missed', 'skipped']);
});

const anyAnswer = fc.record({
  item: fc.constant('a'),
  round: fc.nat(3),
  outcome: fc.constantFrom('open', 'skipped', 'missed', 'later', 'right'),
  tries: fc.subarray(['A', 'B']),
  day: fc.constantFrom('', '2027-01-04', '2027-01-05'),
});
const markAfter = (answers) => markOf(byItem(answers), { id: 'a' });

test('answers give the same mark in any order, any number of times', () => {
  fc.assert(
    fc.property(fc.array(anyAnswer), fc.array(anyAnswer), (one, other) => {
      expect(markAfter([...other, ...one.toReversed(), ...other])).toEqual(
        markAfter([...one, ...other]),
      );
    }),
  );
});

test('no later answer changes a first try, nor one on the day of a miss settles it', () => {
  fc.assert(
    fc.property(fc.array(anyAnswer), anyAnswer, (earlier, next) => {
      const before = markAfter(earlier);
      const after = markAfter([...earlier, { ...next, round: before.round }]);
      if (before.outcome !== 'open')
        expect([after.outcome, after.tries]).toEqual([before.outcome, before.tries]);
      if (before.missedOn === next.day) expect(after.missedOn).toBe(next.day);
    }),
  );
});
