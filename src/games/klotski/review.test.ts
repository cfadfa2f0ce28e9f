import { expect, test } from 'vitest';
import { seenIn } from '../analysis.ts';
import { makeMove } from './layout.ts';
import { analyse } from './review.ts';
import { rules } from './rules.ts';

/** G must leave the gate before the big block can slide down. */
const GATED = 'ABBC/ABBC/D..E/D..E/.G..';

function review(moves: string[], layout = GATED) {
  return analyse(seenIn(rules, { setup: { layout }, moves }), () => undefined);
}

test('a shortest solution has no key moments', () => {
  expect(review(['G a5', 'B b4'])).toMatchObject({ toGo: [2, 1, 0], moments: [] });
});

test('marks a move that came no nearer and one that led away, each with a better one', () => {
  const { toGo, slips, moments } = review(['G c5', 'G d5', 'G b4', 'G a5', 'B b4']);
  expect(toGo).toEqual([2, 2, 1, 2, 1, 0]);
  expect(moments).toEqual([0, 2]);
  expect([...slips.values()].map(({ away, better }) => [away, makeMove(better)])).toEqual([
    [false, 'G a5'],
    [true, 'B b4'],
  ]);
});

test('a slip lists every move that would have been as good as the best', () => {
  expect(review(['G c5']).slips.get(0).best.map(makeMove)).toEqual(['G a5', 'G d5']);
});

test('among many slips, only those that led away are key moments', () => {
  const dithering = Array(7).fill(['G c5', 'G b5']).flat();
  const { slips, moments } = review([...dithering, 'G a5', 'G b5', 'G a5', 'B b4']);
  expect([slips.size, moments]).toEqual([15, [15]]);
});

test('a layout with no way out has nothing to chart', () => {
  expect(review([], 'ABBC/ABBC/DDEE/FFGG/HHII')).toMatchObject({
    toGo: [],
    moments: [],
    noAnswer: 'unsolvable',
  });
});

test('a move that was not the player’s is no slip', () => {
  const log = { setup: { layout: GATED }, moves: ['G c5', 'G d5', 'G b4'], others: new Set([0]) };
  expect(analyse(seenIn(rules, log), () => undefined).moments).toEqual([2]);
});
