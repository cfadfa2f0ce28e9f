import { expect, test, vi } from 'vitest';
import { dailiesSchema, daysToShow, isSamePuzzle, publishDailies } from './dailies.ts';
import { testRooms } from './room.test-support.ts';

vi.mock('../../play/daily/dailies.ts', () => ({ dailySlot: (day) => `daily/${day}` }));
vi.mock('../../data/results.ts', () => ({
  readResultOf: async (player, language) => ({
    ...{ game: 'hangman', outcome: 'won', helped: false, measure: 1, best: 'lowest-win' },
    details: { language, word: 'secret' },
  }),
}));

const slotOn = (day, id = 'en') => ({ player: 'ana', slot: `daily/${day}`, id, ended: true });
const MARCH = [1, 2, 3, 4, 5, 6, 7, 8].map((day) => `2027-03-0${day}`);

async function published(slots, today) {
  const room = testRooms()('phone', 'ana');
  await publishDailies(room, 'ana', slots, today);
  return room.read('dailies', dailiesSchema)[0].value;
}

test('Hangman is compared only within a language, and its word is not told', async () => {
  const results = await published(
    ['en', 'de', 'en'].map((id) => slotOn(MARCH[0], id)),
    MARCH[0],
  );
  const released = { ...results[0], language: undefined };
  const same = [...results, released].map((other) => isSamePuzzle(results[0], other));
  expect(same).toEqual([true, false, true, false]);
  expect(JSON.stringify(results)).not.toContain('secret');
});

test.each(['2027-01-06', '2027-03-08', '2027-06-07'])(
  'on %s the last days are told',
  async (today) => {
    const results = await published(
      MARCH.map((day) => slotOn(day)),
      today,
    );
    expect(results.map(({ day }) => day)).toEqual(MARCH.slice(1));
    expect(daysToShow(today, results)).toEqual(expect.arrayContaining(MARCH.slice(1)));
  },
);

test('days played under a fast date crowd out nothing', async () => {
  const slots = MARCH.flatMap((day) => [slotOn(day), slotOn(day.replace('27', '99'))]);
  const results = await published(slots, MARCH[7]);
  expect(daysToShow(MARCH[7], results)).toEqual(MARCH.slice(1).reverse());
  expect(results.map(({ day }) => day)).toEqual(expect.arrayContaining(MARCH.slice(1)));
});

test('of two calls at once, the later stands', async () => {
  const room = testRooms()('phone', 'ana');
  const calls = [[slotOn(MARCH[0])], []].map((slots) =>
    publishDailies(room, 'ana', slots, MARCH[0]),
  );
  await Promise.all(calls);
  expect(room.read('dailies', dailiesSchema)[0].value).toEqual([]);
});
