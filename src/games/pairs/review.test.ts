import { expect, test } from 'vitest';
import { seenIn } from '../analysis.ts';
import { analyse } from './review.ts';
import { rules } from './rules.ts';

const cards = [...'abcdabcd'];

function review(turns: string[], others = new Set()) {
  const moves = turns.flatMap((turn) => [...[...turn].map((at) => `pick ${at}`), 'continue']);
  const seen = seenIn(rules, { setup: { cards }, moves, others });
  return { ...analyse(seen, cards), counted: seen.views.at(-1)?.mistakes };
}

test('two new cards are neither a mistake nor a missed chance', () => {
  expect(review(['01']).turns).toMatchObject([{ matched: false, mistakes: [], missed: [] }]);
});

test('passing over the seen partner of the first card is a missed chance', () => {
  expect(review(['01', '42']).turns[1]).toMatchObject({ first: 'a', mistakes: [], missed: [0] });
});

test('a second card whose partner was seen is no fault until the next turn passes it by', () => {
  const { turns } = review(['01', '24', '37', '56']);
  expect(turns.map(({ missed }) => missed)).toEqual([[], [], [], [1]]);
  expect(review(['01', '24', '35']).turns[2]?.missed).toEqual([0, 4]);
});

test('finds exactly the mistakes that the rules counted', () => {
  const { turns, counted } = review(['01', '01', '21', '04']);
  expect(turns.map(({ mistakes }) => mistakes)).toEqual([[], [0, 1], [1], []]);
  expect(counted).toBe(3);
});

test('a card that was taken back was not seen', () => {
  expect(review(['0012', '43']).turns[1]?.missed).toEqual([]);
});

test('a perfect memory turns up four new cards, then matches each of the rest', () => {
  expect(review(['04', '15', '26', '37']).perfect).toBe(6);
});

test('another seat’s turns are told from the player’s', () => {
  const { turns } = review(['01', '23'], new Set([3, 4, 5]));
  expect(turns.map(({ isOwn }) => isOwn)).toEqual([true, false]);
});
