import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { randomFor } from '../../../engine/random.ts';
import { boardOf, cat, SIZES } from '../board.ts';
import { DIRECTIONS, slide } from '../slide.ts';
import { createAdvisor } from './advisor.ts';
import { MODEL_BYTES, MODEL_PATH } from './model-file.ts';

const bytes = readFileSync(`public/${MODEL_PATH}`);
const advisors = { model: await createAdvisor(bytes), heuristic: await createAdvisor() };

const tile = fc.constantFrom(0, 2, 2, 4, 8, 16, 64, 256, 2048, 16384, 32768, 65536, 2 ** 40);
const cell = fc.oneof({ arbitrary: tile, weight: 20 }, fc.constantFrom(cat(1), cat(5)));
const boards = fc
  .constantFrom(...SIZES, 4, 4)
  .chain((size) => fc.array(cell, { minLength: size ** 2, maxLength: size ** 2 }).map(boardOf));
const parse = (text) =>
  boardOf(text.split(/[ /]+/).map((word) => (word.startsWith('cat') ? word : Number(word))));

describe.each(Object.entries(advisors))('advice from the %s', (_, advisor) => {
  test('ranks all four directions, with a value for just those that move something', () => {
    fc.assert(
      fc.property(boards, (board) => {
        const advice = advisor.advise(board, 'quick');
        expect(advice.map(({ direction }) => direction).sort()).toEqual(DIRECTIONS.toSorted());
        for (const { direction, value } of advice) {
          expect(value === null).toBe(!slide(board, direction));
          expect(Number.isFinite(value ?? 0) && (value ?? 0) >= 0).toBe(true);
        }
        const values = advice.map(({ value }) => value ?? -1);
        expect(values).toEqual(values.toSorted((a, b) => b - a));
      }),
      { numRuns: 300 },
    );
  });

  test('does not depend on what was asked before', () => {
    const board = parse('1024 256 64 8 / 4 16 32 2 / 2 0 4 0 / 0 0 2 0');
    const first = advisor.advise(board);
    for (const direction of DIRECTIONS) advisor.advise(slide(board, direction)?.board ?? board);
    expect(advisor.advise(board)).toEqual(first);
  });

  test('gives a move that must lose the value 0', () => {
    const trapped = parse('2 4 16 8 / 4 2 128 64 / 8 16 8 256 / 128 64 32 0');
    expect(advisor.advise(trapped).map(({ value }) => value)).toEqual([0, 0, null, null]);
  });

  test('feeds the Cat a small tile and not the biggest', () => {
    const advice = advisor.advise(parse('0 0 0 0 / 1024 cat:5 0 2 / 0 0 0 0 / 4 0 0 0'));
    expect(advice.at(-1).direction).toBe('right');
  });

  test.each([128, 512, 2048])('keeps a %i from the Cat on an untidy board', (biggest) => {
    const cells = [biggest, 32, 16, 8, 4, 2, 2, cat(5), ...Array(8).fill(0)];
    for (let seed = 0; seed < 30; seed++) {
      const board = boardOf(randomFor(seed).shuffled(cells));
      expect(slide(board, advisor.advise(board)[0].direction).board.flat()).toContain(biggest);
    }
  });

  test('sees that two 32768s can merge on a board with no other move', () => {
    const board = parse('32768 32768 16384 8192 / 512 1024 2048 4096 / 256 128 64 32 / 2 4 8 16');
    expect(advisor.advise(board).filter(({ value }) => value !== null)).toHaveLength(2);
  });
});

test('a 65536 above a gap is played like the 8192 that the model knows', () => {
  const rest = '1024 256 / 4 16 32 64 / 2 0 4 0 / 0 0 2 0';
  expect(advisors.model.advise(parse(`65536 2048 ${rest}`))).toEqual(
    advisors.model.advise(parse(`8192 2048 ${rest}`)),
  );
});

test('the model is at most 2 MB', () => {
  expect(bytes.length).toBe(MODEL_BYTES);
  expect(MODEL_BYTES).toBeLessThanOrEqual(2_000_000);
});

test('a model that is cut short or changed is refused by name', async () => {
  const changed = Uint8Array.from(bytes).with(1000, bytes[1000] ^ 1);
  await expect(createAdvisor(changed)).rejects.toThrow(`${MODEL_PATH} is damaged.`);
  await expect(createAdvisor(bytes.subarray(0, 1000))).rejects.toThrow('is damaged');
});
