import type { Score } from '../score.ts';

/** Skeletons on tiptoe in D minor: more mischief than fright. */
export const spooky: Score = {
  tempo: 98,
  swing: 0.28,
  leads: ['marimba', 'pure', 'reed'],
  sparkle: 'musicBox',
  backings: [
    [
      { voice: 'bass', gain: 0.9, pattern: 'R . . . F . . .' },
      { voice: 'lute', gain: 0.35, pattern: '. . * . . . * .' },
    ],
    [
      { voice: 'bass', gain: 0.9, pattern: 'R . F . R . F .' },
      { voice: 'marimba', gain: 0.25, pattern: '. . * . . . * * | . . * . . . * .' },
      { voice: 'pad', gain: 0.7, pattern: '* - - - - - - -' },
      { voice: 'wood', gain: 0.2, pattern: '. . . . . . . . | . . . . . A5 D5 .' },
    ],
  ],
  sections: {
    verse: {
      chords: 'Dm Dm Gm A7 Dm Bb E7,A7 Dm',
      tune: `
        D5 . F5 . A5 . G#5 A5 | F5 . D5 . A4 - - . | Bb4 . D5 . G5 . F#5 G5 | E5 . C#5 . A4 - - . |
        D5 . F5 . A5 . G#5 A5 | Bb5 - - A5 F5 . D5 . | E5 . G#4 . A4 . C#5 . | D5 - - - . . . .`,
    },
    chorus: {
      chords: 'Gm Dm Eb Dm Gm Dm E7 A7',
      tune: `
        G5 - - - Bb5 - A5 G5 | F5 - - - D5 - - - | Eb5 - - - G5 - F5 Eb5 | D5 - - - A4 - - - |
        Bb4 - D5 - G5 - - - | A5 - F5 - D5 - - - | B4 - D5 - G#5 - - - | A5 - - - . G5 E5 C#5`,
    },
    bridge: {
      chords: 'Bb A7 Bb A7 Gm Dm A7 Dm',
      tune: `
        F5 F5 . D5 Bb4 . . . | E5 E5 . C#5 A4 . . . | F5 F5 . D5 Bb4 . D5 F5 | A5 - - - E5 - - - |
        G5 . D5 . Bb4 . G4 . | F5 . D5 . A4 . F4 . | E4 . A4 . C#5 . E5 . | D5 - - - . . A4 .`,
    },
  },
};
