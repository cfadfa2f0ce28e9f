import type { Score } from '../score.ts';

/** A music-box waltz in A. */
export const emma: Score = {
  tempo: 104,
  leads: ['musicBox', 'bell', 'flute'],
  sparkle: 'harp',
  backings: [
    [
      { voice: 'harp', gain: 0.7, pattern: 'R - - - - -' },
      { voice: 'musicBox', gain: 0.3, pattern: '. . * - * -' },
    ],
    [
      { voice: 'bass', gain: 0.6, pattern: 'R - - - - -' },
      { voice: 'musicBox', gain: 0.35, pattern: '1 3 4 5 4 3' },
      { voice: 'pad', gain: 0.7, pattern: '* - - - - -' },
    ],
  ],
  sections: {
    verse: {
      chords: 'A E F#m D A Bm E7 A',
      tune: `
        E5 - C#5 E5 A5 - | G#5 - E5 - B4 - | F#5 - C#5 F#5 A5 - | F#5 - - - D5 - |
        E5 - A5 - C#6 - | B5 - F#5 - D5 - | E5 F#5 G#5 - B5 - | A5 - - - . .`,
    },
    chorus: {
      chords: 'D E C#m F#m Bm A B7 E',
      tune: `
        F#5 G#5 A5 - F#5 - | G#5 A5 B5 - G#5 - | E5 - G#5 - C#6 - | A5 - - - F#5 - |
        D5 E5 F#5 - B5 - | A5 - E5 - C#5 - | D#5 - F#5 - A5 - | G#5 - - - . .`,
    },
    bridge: {
      chords: 'F#m C#m D A Dm A E7 A',
      tune: `
        C#6 - - B5 A5 - | G#5 - - - E5 - | A5 - - G#5 F#5 - | E5 - - - C#5 - |
        D5 - F5 - A5 - | E5 - - - A5 - | B4 - D5 - G#5 - | A5 - - - . .`,
    },
  },
};
