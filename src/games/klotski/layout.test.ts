import { describe, expect, it } from 'vitest';
import { unwrap } from '../../engine/result.ts';
import { lettered, makeLayout, mirrored, parseLayout } from './layout.ts';
import { COLLECTION } from './levels.ts';

describe('a layout', () => {
  it('is written back as it was read, with the collection lettered in reading order', () => {
    for (const { layout } of COLLECTION) {
      expect(makeLayout(lettered(unwrap(parseLayout(layout))))).toBe(layout);
    }
  });

  it('finds the big block by its shape, whatever its letter', () => {
    expect(unwrap(parseLayout(' ..éé/..éé/a.../a.../AA.B\n'))).toEqual([
      { letter: 'é', shape: 'big', at: 2 },
      { letter: 'a', shape: 'tall', at: 8 },
      { letter: 'A', shape: 'wide', at: 16 },
      { letter: 'B', shape: 'small', at: 19 },
    ]);
  });

  it('has a mirror image', () => {
    const position = unwrap(parseLayout('AAB./AAB./CC.D/..../....'));
    expect(makeLayout(position.map(mirrored))).toBe('.BAA/.BAA/D.CC/..../....');
  });

  it.each([
    ['', 'rows', { count: 0 }],
    ['ABBC/ABBC/DEEF/DGHF', 'rows', { count: 4 }],
    ['ABBC/ABBC/DEEF/DGHF/I..J/....', 'rows', { count: 6 }],
    ['ABBC/ABBC/DEE/DGHF/I..J', 'rowLength', { row: 3, text: 'DEE' }],
    ['ABBC/ABBC/DEEF/DGHF/I...J', 'rowLength', { row: 5, text: 'I...J' }],
    ['ABBC/ABBC/DEEF/DGHF/I00J', 'mark', { row: 5, text: 'I00J' }],
    ['ABBC/ABBC/EEEF/DGHF/I..J', 'shape', { piece: 'E' }],
    ['ABBC/ABBC/DEEF/DGEF/I..J', 'shape', { piece: 'E' }],
    ['ABBC/ABBC/DEEF/DGHF/I..I', 'shape', { piece: 'I' }],
    ['ABBC/ABBC/DEEX/XGHF/I..J', 'shape', { piece: 'X' }],
    ['ABBC/AXXC/DEEF/DGHF/I..J', 'noBig', undefined],
    ['ABBC/ABBC/DEEF/DEEF/I..J', 'manyBig', { pieces: 'B, E' }],
  ])('“%s” is refused, naming the fault: %s', (layout, code, values) => {
    expect(parseLayout(layout)).toEqual({
      ok: false,
      problem: { code: `klotski.problem.${code}`, values },
    });
  });
});
