import type { Score } from '../score.ts';

/** A slow drift in D Lydian, with bells for stars. */
export const space: Score = {
  tempo: 66,
  leads: ['bell', 'pure', 'flute'],
  sparkle: 'musicBox',
  backings: [
    [
      { voice: 'pad', gain: 1.5, pattern: 'R - - - - - - -' },
      { voice: 'pad', gain: 1.1, pattern: '* - - - - - - -' },
      { voice: 'musicBox', gain: 0.2, pattern: '. . . 4 . . 6 . | . . 5 . . . . .' },
    ],
    [
      { voice: 'bass', gain: 0.6, pattern: 'R - - - - - - -' },
      { voice: 'pad', gain: 1, pattern: '* - - - - - - -' },
      { voice: 'synth', gain: 0.35, pattern: '1 3 4 2 3 5 4 3 | 1 3 4 2 3 6 5 3' },
    ],
  ],
  sections: {
    verse: {
      chords: 'Dmaj7 E Dmaj7 E Bm7 F#m7 Gmaj7 Asus',
      tune: `
        A4 - - - F#5 - - - | G#5 - - - - - E5 - | F#5 - - - C#5 - - - | B4 - - - - - . . |
        D5 - - - A5 - - - | E5 - - - C#5 - A4 - | B4 - - - F#5 - - - | E5 - - - - - . .`,
    },
    chorus: {
      chords: 'Bm7 Gmaj7 D A Bm7 Gmaj7 Em7 Asus',
      tune: `
        F#5 - - E5 D5 - B4 - | D5 - - - - - . . | A5 - - G5 F#5 - D5 - | E5 - - - - - . . |
        F#5 - - A5 B5 - - - | B5 - - A5 F#5 - - - | G5 - - F#5 E5 - B4 - | D5 - - - E5 - - -`,
    },
    bridge: {
      chords: 'Bbmaj7 C D D Bbmaj7 C Gmaj7 D',
      tune: `
        F5 - - - A5 - - - | G5 - - - E5 - - - | F#5 - - - - - - - | . . A4 - D5 - E5 - |
        F5 - - - D5 - - - | E5 - - - G5 - - - | B5 - - - F#5 - - - | A5 - - - - - . .`,
    },
  },
};
