import type { Score } from '../score.ts';

/** Clockwork in C, with seven quavers to the bar. */
export const science: Score = {
  tempo: 104,
  leads: ['synth', 'marimba', 'bell'],
  sparkle: 'musicBox',
  backings: [
    [
      { voice: 'bass', gain: 0.8, pattern: 'R - . . F - .' },
      { voice: 'marimba', gain: 0.4, pattern: '1 3 2 3 1 2 3' },
    ],
    [
      { voice: 'bass', gain: 0.8, pattern: 'R . R . F - R' },
      { voice: 'synth', gain: 0.45, pattern: '1 4 2 4 3 2 4' },
      { voice: 'pad', gain: 0.7, pattern: '* - - - - - -' },
      { voice: 'tick', gain: 0.15, pattern: 'C7 . G7 . C7 G7 G7' },
    ],
  ],
  sections: {
    verse: {
      chords: 'C Bb F C Am7 F Gsus C',
      tune: `
        C5 . E5 . G5 E5 C5 | D5 . F5 . Bb5 - - | A5 . F5 . C5 D5 F5 | E5 - - - G4 - - |
        C5 . E5 . A5 G5 E5 | F5 . A5 . C5 - - | D5 . G5 . D5 C5 D5 | C5 - - - . . .`,
    },
    chorus: {
      chords: 'Am7 Em7 F C Dm7 Am7 D7 G',
      tune: `
        E5 - - - A5 - G5 | E5 - - - B4 - - | C5 - - - F5 - E5 | G5 - - - E5 - - |
        F5 - E5 - D5 - A4 | C5 - B4 - A4 - E5 | F#5 - D5 - A5 - F#5 | G5 - - - . . .`,
    },
    bridge: {
      chords: 'Fmaj7 G Em7 Am7 Ab Bb C C',
      tune: `
        A4 C5 E5 . A4 C5 E5 | B4 D5 G5 . D5 - - | G4 B4 D5 . G4 B4 D5 | A4 C5 E5 . C5 - - |
        Ab4 C5 Eb5 . Ab5 - - | Bb4 D5 F5 . Bb5 - - | G5 - E5 - C5 D5 E5 | C5 - - - . . .`,
    },
  },
};
