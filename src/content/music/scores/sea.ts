import type { Score } from '../score.ts';

/** A boat song in E flat, rocking in six-eight over the surf. */
export const sea: Score = {
  tempo: 76,
  leads: ['reed', 'harp', 'flute'],
  sparkle: 'bell',
  backings: [
    [
      { voice: 'bass', gain: 0.65, pattern: 'R - - F - -' },
      { voice: 'harp', gain: 0.4, pattern: '. 1 3 . 2 3' },
      {
        voice: 'surf',
        gain: 1,
        pattern: 'C5 - - - - - | . . . . . . | . . . G5 - - | . . . . . .',
      },
    ],
    [
      { voice: 'bass', gain: 0.65, pattern: 'R - - - - F' },
      { voice: 'harp', gain: 0.35, pattern: '1 2 3 4 3 2' },
      { voice: 'pad', gain: 0.8, pattern: '* - - - - -' },
      {
        voice: 'surf',
        gain: 1,
        pattern: 'C5 - - - - - | . . . . . . | . . . G5 - - | . . . . . .',
      },
    ],
  ],
  sections: {
    verse: {
      chords: 'Eb Cm Ab Eb Ab Eb Bb7 Eb',
      tune: `
        Bb4 - Eb5 G5 - F5 | Eb5 - - C5 - - | C5 - Eb5 Ab5 - G5 | G5 - - Bb4 - - |
        C5 - D5 Eb5 - C5 | Bb4 - Eb5 G5 - - | F5 - Eb5 D5 - F5 | Eb5 - - - - .`,
    },
    chorus: {
      chords: 'Cm Gm Ab Eb Fm Cm F7 Bb',
      tune: `
        G5 - G5 G5 F5 Eb5 | D5 - - Bb4 - - | Eb5 - Eb5 Eb5 D5 C5 | Bb4 - - G4 - - |
        Ab4 - C5 F5 - G5 | G5 - Eb5 C5 - - | A4 - C5 F5 - Eb5 | D5 - - - - .`,
    },
    bridge: {
      chords: 'Ab Bb Gm Cm Db Ab Bbsus Bb7',
      tune: `
        Eb5 - - Ab5 - - | F5 - - - G5 F5 | D5 - - G5 - - | Eb5 - - - F5 Eb5 |
        Db5 - - F5 - Ab5 | Ab5 - Eb5 C5 - - | Eb5 - - F5 - - | D5 - - Bb4 - .`,
    },
  },
};
