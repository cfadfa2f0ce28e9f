import { expect, it } from 'vitest';
import { device } from '../backup/device.test-support.ts';
import { journeyOf, starsIn } from './journey.ts';

const chapter = (id) => ({
  id,
  levels: [1, 2, 3, 4].map((level) => ({ id: `${id}${level}`, setup: {}, par: level })),
});
const CHAPTERS = [chapter('a'), chapter('b')];
const IDS = CHAPTERS.flatMap(({ levels }) => levels.map(({ id }) => id));

function after(numbers, stars = 2) {
  const solved = numbers.map((number) => ({
    level: IDS[number - 1],
    stars,
    leadsTo: Math.min(number + 1, 8),
  }));
  return journeyOf(CHAPTERS, solved);
}

it.each([
  ['at the start', [], 1, 3],
  ['across a chapter’s end', [1, 2, 3], 4, 6],
  ['past a level that was skipped', [1, 3], 4, 6],
  ['after the last level, with one skipped', [1, 3, 4, 5, 6, 7, 8], 2, 8],
  ['when all are solved', [1, 2, 3, 4, 5, 6, 7, 8], undefined, 8],
])('%s, the player has a level to play and a few ahead', (_, numbers, current, lastOpen) => {
  const journey = after(numbers);
  expect(journey.current?.number).toBe(current);
  expect(journey.levels.findLast(({ isOpen }) => isOpen).number).toBe(lastOpen);
});

it('a level solved with help leads on, with no stars', () => {
  const { current, levels } = after([1], 0);
  expect([current.number, starsIn(levels), starsIn(after([1, 2]).levels)]).toEqual([2, 0, 4]);
});

it('a restore keeps the better stars of each level, from either device', async () => {
  async function deviceWith(starsByLevel) {
    const tab = await device('Ana');
    const { solvedLevels, furthestOf } = await import('./records.ts');
    for (const [index, stars] of starsByLevel.entries()) {
      solvedLevels.put({
        player: tab.me(),
        game: 'g',
        level: IDS[index],
        stars,
        leadsTo: index + 2,
      });
    }
    return { ...tab, furthest: async () => furthestOf(await solvedLevels.all(tab.me(), 'g')) };
  }
  const [home, away] = [await deviceWith([3, 1, 2]), await deviceWith([1, 2])];
  await away.restore(await home.backUp());
  expect(await away.furthest()).toEqual({ level: 4, stars: 7 });
});
