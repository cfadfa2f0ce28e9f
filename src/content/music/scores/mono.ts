import type { Score } from '../score.ts';

/** A slow, spare piece in E minor, over a piano alone. */
export const mono: Score = {
  tempo: 64,
  leads: ['piano', 'harp', 'bell'],
  sparkle: 'piano',
  backings: [
    [
      { voice: 'piano', gain: 0.75, pattern: 'R - - - - -' },
      { voice: 'piano', gain: 0.35, pattern: '. . * - - -' },
    ],
    [
      { voice: 'piano', gain: 0.75, pattern: 'R - - - - -' },
      { voice: 'piano', gain: 0.4, pattern: '. 1 2 - 3 - | . 1 3 - 2 -' },
    ],
  ],
  sections: {
    verse: {
      chords: 'Em7 Cmaj7 Em7 Cmaj7 Am7 Bm7 Cmaj7 Em',
      tune: `
        B4 - - - E5 - | G5 - - - E5 - | D5 - - - B4 - | G4 - - - - - |
        A4 - C5 - E5 - | F#5 - - - D5 - | E5 - - - B4 - | E5 - - - . .`,
    },
    chorus: {
      chords: 'Gmaj7 D Am7 Em C G Am7 Bsus',
      tune: `
        . . D5 - F#5 - | A5 - - - F#5 - | G5 - E5 - C5 - | B4 - - - - - |
        . . C5 - E5 - | G5 - - - D5 - | C5 - B4 - A4 - | B4 - - - . .`,
    },
    bridge: {
      chords: 'Am7 D7 Gmaj7 Cmaj7 Fmaj7 Am B7 Em',
      tune: `
        E5 - - D5 C5 - | F#5 - - - A4 - | D5 - - C5 B4 - | E5 - - - G4 - |
        A4 - C5 - E5 - | A5 - - - E5 - | D#5 - - - F#5 - | E5 - - - . .`,
    },
  },
};
