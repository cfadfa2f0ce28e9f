import { expect, test } from 'vitest';
import { layOutKeys } from './key-layout.ts';

test('the Latin alphabet keeps full-sized keys on the smallest phone', () => {
  const { columns, width, height } = layOutKeys(26, { width: 310, height: 176 }, 44);
  expect([columns, Math.floor(width), height]).toEqual([7, 44, 44]);
});

test('a large alphabet shrinks to fit', () => {
  const { columns, height } = layOutKeys(48, { width: 380, height: 200 }, 44);
  expect(Math.ceil(48 / columns) * height).toBeLessThanOrEqual(200);
});
