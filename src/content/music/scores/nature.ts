import type { Score } from '../score.ts';

/** A folk air in G for flute and harp. */
export const nature: Score = {
  tempo: 78,
  leads: ['flute', 'harp', 'marimba'],
  sparkle: 'bell',
  backings: [
    [
      { voice: 'harp', gain: 0.7, pattern: 'R - - - . . . .' },
      { voice: 'harp', gain: 0.4, pattern: '. 1 2 3 4 - 3 - | . 1 2 3 2 - 1 -' },
    ],
    [
      { voice: 'bass', gain: 0.6, pattern: 'R - - - F - - -' },
      { voice: 'harp', gain: 0.35, pattern: '1 3 2 4 1 3 2 3' },
      { voice: 'pad', gain: 0.7, pattern: '* - - - - - - -' },
    ],
  ],
  sections: {
    verse: {
      chords: 'G C G D Em C Am7,D G',
      tune: `
        D5 - B4 D5 G5 - - A5 | G5 - E5 - - - D5 E5 | D5 - B4 - G4 - A4 B4 | A4 - - - - - . . |
        B4 - D5 E5 G5 - - A5 | G5 - E5 - C5 - D5 E5 | E5 - C5 - A4 - B4 A4 | G4 - - - - - . .`,
    },
    chorus: {
      chords: 'C D Bm Em C G Am7 D',
      tune: `
        E5 G5 E5 G5 C6 - - . | A5 - F#5 - D5 - - . | D5 F#5 D5 F#5 B5 - - . | G5 - E5 - B4 - - . |
        C5 - E5 - G5 - A5 G5 | D5 - - - B4 - D5 - | C5 - B4 A4 E5 - - - | D5 - - - - - . .`,
    },
    bridge: {
      chords: 'Em Cmaj7 G D Em F C Dsus,D',
      tune: `
        G4 - - A4 B4 - - - | E5 - - D5 B4 - - - | D5 - - E5 D5 - B4 - | A4 - - - . . F#4 - |
        G4 - - A4 B4 - E5 - | C5 - - - A4 - C5 - | E5 - - D5 C5 - G4 - | A4 - - - - - . .`,
    },
  },
};
