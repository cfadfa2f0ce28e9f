import { describe, expect, it, vi } from 'vitest';
import { makeLayout, positionOf } from '../layout.ts';

import { after, legalMoves } from '../moves.ts';
import { classicOf, LETTERS, mirrored } from '../position.ts';
import { ClassicSearch } from './classic-search.ts';
import { GeneralSearch } from './general-search.ts';
import { Packing } from './packing.ts';
import { Adviser, solve } from './solve.ts';

const CLASSIC = positionOf({ layout: 'ABBC/ABBC/DEEF/DGHF/I..J' });

describe('the general search', { timeout: 120_000 }, () => {
  it('counts the 25,955 positions of the classic layout, and the ways to place three equal pieces', () => {
    const sizeOf = (position) => {
      const search = new GeneralSearch(position);
      return search.findAll(Infinity) && search.size;
    };
    expect(sizeOf(CLASSIC)).toBe(25_955);
    const roomy = ['ABCD..', ...Array(4).fill('......')].join('/');
    expect(sizeOf(positionOf({ layout: roomy, goal: 'A f5' }))).toBe((30 * 29 * 28 * 27) / 6);
  });

  it('packs the largest board into 20 words, and reads it back', () => {
    const marks = Array.from(LETTERS).join('.').padEnd(576, '.');
    const position = positionOf({ layout: marks.match(/.{24}/g).join('/'), goal: 'z x24' });
    const packing = new Packing(position);
    expect(packing.words).toBe(20);
    expect(makeLayout(packing.unpack(packing.pack(position), 0))).toBe(makeLayout(position));
  });
});

describe('the bit boards', { timeout: 120_000 }, () => {
  it('hold the classic layout’s group as 13,011 positions, with mirror images merged', () => {
    const search = new ClassicSearch().startFrom(CLASSIC);
    search.findAll();
    expect(search.size).toBe(13_011);
    expect(search.indexOf(classicOf(search.positionAt(9000).pieces.map(mirrored)))).toBe(9000);
  });

  it.each(['A.BB/..BB/CC.D/E..D/E...', '.AA./.AA./BBCC/..../DDEE', 'AA.B/AA.B/..C./D.C./D...'])(
    'let blocks of every shape go round corners on the roomy board %s',
    (layout) => {
      const start = positionOf({ layout });
      const general = new GeneralSearch(start);
      expect(solve(start)).toHaveLength(general.depthOf(general.findWin()));
    },
  );
});

describe('the adviser', { timeout: 120_000 }, () => {
  it.each([
    [{ layout: 'ABBC/ABBC/DEEF/DGHF/I..J' }, ClassicSearch],
    [{ layout: 'AABB/AACC/DE../FGHH/FGII', goal: 'A a4' }, GeneralSearch],
  ])('searches %o once, and is always one more than its best neighbour', (puzzle, Search) => {
    const adviser = new Adviser();
    let position = positionOf(puzzle);
    expect(adviser.advise(position).toGo).toBe(solve(position).length);
    const search = vi.spyOn(Search.prototype, 'findWin');
    for (let turn = 0; turn < 100; turn++) {
      const around = legalMoves(position).map((move) => after(position, move));
      const nearest = Math.min(...around.map((next) => adviser.advise(next).toGo));
      const { toGo, move } = adviser.advise(position);
      expect([toGo - 1, adviser.advise(after(position, move)).toGo]).toEqual([nearest, nearest]);
      position = around[(turn * turn) % around.length];
    }
    expect(search).not.toHaveBeenCalled();
    search.mockRestore();
  });

  it('still advises on a board whose group is too large to measure', () => {
    const adviser = new Adviser();
    const layout = 'AABCDEFGHI/AA......../........../.....#...K';
    const position = positionOf({ layout, goal: 'A i3' });
    const { toGo, move } = adviser.advise(position);
    expect(toGo).toBe(solve(position).length);
    expect(adviser.advise(after(position, move)).toGo).toBe(toGo - 1);
    expect(adviser.bestMoves(position)).toBeUndefined();
  });

  it('does not mistake one goal’s distances for another’s', () => {
    const adviser = new Adviser();
    const layout = 'AABB/AACC/DE../FGHH/FGII';
    const toGo = (goal) => adviser.advise(positionOf({ layout, goal })).toGo;
    expect([toGo('A a4'), toGo('E d3'), toGo('A a1')]).toEqual([59, 1, 0]);
  });
});
