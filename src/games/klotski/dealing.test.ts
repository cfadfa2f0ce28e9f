import { describe, expect, it } from 'vitest';
import { deal } from './dealing.ts';
import { BANDS } from './levels.ts';

describe('the dealer', { timeout: 120_000 }, () => {
  it('deals for ever what it once dealt from a seed, so that a past day’s puzzle stays', () => {
    expect(BANDS.map((band) => deal(2027, band).layout)).toMatchInlineSnapshot(`
      [
        "AABC/DEEF/GEEF/H..I/JJKK",
        "AABB/AA.C/DEFC/DGFH/IGJ.",
        "ABCC/DBCC/DEE./FFG./HIJJ",
        ".ABC/DDBC/DDEF/GGHF/.IIJ",
      ]
    `);
  });
});
