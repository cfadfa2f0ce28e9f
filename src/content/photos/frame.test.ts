import fc from 'fast-check';
import { expect, test } from 'vitest';
import { areaOf, CARD, combined, moved, scaledDown } from './frame.ts';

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

test('a card that is turned and framed again is one frame of the turned photo', () => {
  const corner = { turns: 0, frame: { x: 0, y: 0, zoom: 2 } };
  const { turns, frame } = combined([corner, { turns: 2, frame: { x: 0, y: 0, zoom: 2 } }], CARD);
  // The card's lower right quarter is now the first quarter of the photo's lower right one.
  expect([turns, areaOf(frame, CARD)]).toEqual([
    2,
    { left: 312, top: 400, width: 156, height: 200 },
  ]);
  const side = combined([corner, { turns: 1, frame: { x: 1, y: 0, zoom: 1 } }], CARD);
  const area = areaOf(side.frame, { width: CARD.height, height: CARD.width });
  expect([area.left + area.width, area.top, area.height].map(Math.round)).toEqual([800, 0, 312]);
});
