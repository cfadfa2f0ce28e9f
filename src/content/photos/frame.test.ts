import fc from 'fast-check';
import { expect, test } from 'vitest';
import { areaOf, CARD, moved, scaledDown } from './frame.ts';

const side = fc.integer({ min: 1, max: 1600 });
const between = (min, max) => fc.double({ min, max, noNaN: true });
const frames = fc.record({ x: between(-1, 2), y: between(-1, 2), zoom: between(0, 9) });

test('a frame has the shape of a card, and never leaves its picture', () => {
  fc.assert(
    fc.property(frames, fc.record({ width: side, height: side }), (frame, picture) => {
      const { left, top, width, height } = areaOf(frame, picture);
      expect(width / height).toBeCloseTo(0.78);
      expect(Math.min(left, top)).toBeGreaterThanOrEqual(0);
      expect(left + width).toBeLessThan(picture.width + 1e-6);
      expect(top + height).toBeLessThan(picture.height + 1e-6);
    }),
  );
});

test('a frame that was pushed far past an edge comes back at the first step', () => {
  const picture = { width: 1000, height: 500 };
  const frame = moved({ x: -3, y: 0.5, zoom: 1 }, picture, 0.05, 0);
  expect(areaOf(frame, picture).left).toBeCloseTo(50);
});

test('a picture is never enlarged, and never loses its last pixel', () => {
  expect(scaledDown({ width: 30, height: 20 }, CARD)).toEqual({ width: 30, height: 20 });
  expect(scaledDown({ width: 62_400, height: 1 }, CARD)).toEqual({ width: 624, height: 1 });
});
