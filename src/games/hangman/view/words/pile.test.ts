import fc from 'fast-check';
import { expect, test } from 'vitest';
import { draw } from './pile.ts';

test('no word repeats until its category is used up, nor twice running across a shuffle', () => {
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 30 }), fc.nat(), (size, seed) => {
      let pile;
      const places = Array.from({ length: size * 2 }, (_, turn) => {
        const drawn = draw(pile, size, seed + turn);
        pile = drawn.pile;
        return drawn.place;
      });
      expect(new Set(places.slice(0, size)).size).toBe(size);
      expect(new Set(places.slice(size)).size).toBe(size);
      expect(places[size]).not.toBe(places[size - 1]);
    }),
  );
});

test('a list that has changed starts again', () => {
  expect(draw({ seed: 1, size: 9, drawn: 5 }, 1, 2)).toEqual({
    place: 0,
    pile: { seed: 2, size: 1, drawn: 1 },
  });
});
