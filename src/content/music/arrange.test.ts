import { describe, expect, it } from 'vitest';
import { BARS_IN_A_SECTION } from './arrange.ts';
import { barOf, parseChord, parsePitch, wordsOf } from './notation.ts';
import { SCORES } from './tracks.ts';

it('reads notes and chords', () => {
  expect(['C4', 'A4', 'F#5', 'Bb3'].map(parsePitch)).toEqual([60, 69, 78, 58]);
  expect(parseChord('Am')).toEqual({ root: 45, fifth: 40, pitches: [57, 60, 64] });
  expect(() => parseChord('Cwhat')).toThrow('not a known chord');
});

describe.each(Object.entries(SCORES))('the music of %s', (id, score) => {
  const sections = Object.values(score.sections);

  it('has eight bars to a section, all in one metre', () => {
    const counts = sections.flatMap(({ tune, chords }) => [
      tune.split('|').length,
      wordsOf(chords).length,
    ]);
    expect(counts).toEqual(Array(6).fill(BARS_IN_A_SECTION));
    const lines = [
      ...sections.map(({ tune }) => tune),
      ...score.backings.flat().map(({ pattern }) => pattern),
    ];
    expect(
      new Set(lines.flatMap((line) => line.split('|').map((bar) => wordsOf(bar).length))).size,
    ).toBe(1);
  });

  it('starts each bar of the tune on a note of its chord', () => {
    const clashes = sections.flatMap(({ tune, chords }) =>
      wordsOf(chords).filter((word, bar) => {
        const { root, pitches } = parseChord(word.split(',')[0]);
        const first = parsePitch(barOf(tune, bar).find((note) => note !== '.'));
        return ![root, ...pitches].some((pitch) => (first - pitch) % 12 === 0);
      }),
    );
    expect(clashes).toEqual([]);
  });
});
