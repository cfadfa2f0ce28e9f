import { expect, test } from 'vitest';
import { race } from '../../engine/race.test-support.ts';
import { dealing } from '../../games/pairs/dealing.ts';
import { rules } from '../../games/pairs/rules.ts';
import { otherMovers } from './movers.ts';

const moves = ['pick 0', 'pick 2', 'continue', 'pick 1', 'pick 3', 'continue'];

function othersAtPairs(players, seats, player) {
  const log = { player: 'ann', setup: { cards: [...'AABB'], players }, moves, seats };
  const movers = otherMovers({ rules, dealing }, log, player);
  return [...movers].map(([index, { who, name }]) => `${index} ${name ?? who}`).join(', ');
}

test('each player’s review leaves out the other seats’ moves', () => {
  const players = [{ name: 'Ann' }, { name: 'Bea' }];
  expect(othersAtPairs(players, ['ann', 'bea'], 'ann')).toBe('3 Bea, 4 Bea, 5 Bea');
  expect(othersAtPairs(players, ['ann', 'bea'], 'bea')).toBe('0 Ann, 1 Ann, 2 Ann');
});

test('no move of a team game is the teacher’s', () => {
  expect(othersAtPairs([{ name: 'Fox' }, { name: 'Owl' }], [null, null], 'ann')).toBe(
    '0 Fox, 1 Fox, 2 Fox, 3 Owl, 4 Owl, 5 Owl',
  );
});

test('a released log has its players in its setup, or is played alone against the computer', () => {
  expect(othersAtPairs([{ player: 'bea' }, { player: 'ann' }], undefined, 'ann')).toBe(
    '0 person, 1 person, 2 person',
  );
  expect(othersAtPairs([{}, { computer: 'sharp' }], undefined, 'ann')).toBe(
    '3 computer, 4 computer, 5 computer',
  );
});

test('Autoplay’s moves are the coach’s', () => {
  const log = { player: 'ann', setup: { goal: 9 }, moves: [...'1111'], coached: [[1, 3]] };
  const movers = otherMovers({ rules: race, dealing: {} }, log, 'ann');
  expect([...movers].map(([index, { who }]) => `${index} ${who}`)).toEqual(['1 coach', '2 coach']);
});
