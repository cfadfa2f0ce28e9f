import type { Score } from '../score.ts';

/** A drawing-room waltz in F. */
export const menu: Score = {
  tempo: 92,
  leads: ['piano', 'flute', 'harp'],
  sparkle: 'bell',
  backings: [
    [
      { voice: 'bass', gain: 0.7, pattern: 'R - - - - -' },
      { voice: 'piano', gain: 0.3, pattern: '. . * - * -' },
    ],
    [
      { voice: 'bass', gain: 0.7, pattern: 'R - - - F -' },
      { voice: 'harp', gain: 0.4, pattern: '. 1 2 3 4 3' },
      { voice: 'pad', gain: 0.6, pattern: '* - - - - -' },
    ],
  ],
  sections: {
    verse: {
      chords: 'F Am Bb F Gm F C7 F',
      tune: `
        A4 - C5 - F5 - | E5 - - - C5 - | D5 - F5 - D5 Bb4 | C5 - - - A4 - |
        Bb4 - D5 - G5 - | F5 - C5 - A4 - | G4 - Bb4 - E5 - | F5 - - - . .`,
    },
    chorus: {
      chords: 'Dm Am Bb F Gm Dm G7 C7',
      tune: `
        F5 - - E5 D5 - | E5 - - D5 C5 - | D5 - - C5 Bb4 - | A4 - C5 - - - |
        Bb4 - - C5 D5 - | A5 - - G5 F5 - | D5 - B4 - D5 F5 | E5 - - - C5 -`,
    },
    bridge: {
      chords: 'Bbmaj7 Bbm F D7 Gm C7 F F',
      tune: `
        D5 - - - A5 - | F5 - - - Db5 - | C5 - - - A5 - | F#5 - - - D5 - |
        Bb4 D5 G5 - F5 - | E5 - D5 - E5 - | F5 - - - C5 - | A4 - - - . .`,
    },
  },
};
