import type { Score } from '../score.ts';

/** An easy-going calypso in B flat. */
export const mixed: Score = {
  tempo: 108,
  leads: ['marimba', 'flute', 'piano'],
  sparkle: 'bell',
  backings: [
    [
      { voice: 'bass', gain: 0.8, pattern: 'R - - F - - R .' },
      { voice: 'lute', gain: 0.28, pattern: '. . * . . * . *' },
    ],
    [
      { voice: 'bass', gain: 0.8, pattern: 'R - - F - - F .' },
      { voice: 'marimba', gain: 0.22, pattern: '. * . * . . * .' },
      { voice: 'tick', gain: 0.13, pattern: 'C8 . C8 G7 C8 . C8 G7' },
      { voice: 'wood', gain: 0.16, pattern: 'F5 . . F5 . . F5 . | . . F5 . F5 . . .' },
    ],
  ],
  sections: {
    verse: {
      chords: 'Bb Eb F7 Bb Gm Cm F7 Bb',
      tune: `
        D5 - - F5 - - D5 Bb4 | Eb5 - - G5 - - . . | F5 - - Eb5 - - C5 A4 | Bb4 - - D5 - - . . |
        D5 - - G5 - - D5 Bb4 | C5 - - Eb5 - - G5 - | F5 F5 . Eb5 C5 - A4 - | Bb4 - - - . . . .`,
    },
    chorus: {
      chords: 'Eb F Dm Gm Cm F7 Bb,Gm C7,F7',
      tune: `
        G5 G5 . G5 Bb5 - G5 - | F5 - - C5 - - . . | F5 F5 . F5 A5 - F5 - | D5 - - Bb4 - - . . |
        Eb5 Eb5 . Eb5 G5 - Eb5 - | C5 - - A4 - - C5 - | D5 - F5 - G5 - D5 - | E5 - C5 - Eb5 - C5 -`,
    },
    bridge: {
      chords: 'Gm D7 Gm Bb7 Eb Bb F7 Bb',
      tune: `
        . G4 Bb4 D5 G5 - - - | F#5 - - D5 - - A4 - | . G4 Bb4 D5 G5 - - - | Ab5 - - F5 - - D5 - |
        . Eb5 G5 Bb5 G5 - Eb5 - | . D5 F5 Bb5 F5 - D5 - | C5 - - F5 - - A4 - | Bb4 - - - . . . .`,
    },
  },
};
