import type { Score } from '../score.ts';

/** A pavane in A minor for lute, recorder and drum. */
export const history: Score = {
  tempo: 84,
  leads: ['flute', 'lute', 'reed'],
  sparkle: 'harp',
  backings: [
    [
      { voice: 'lute', gain: 0.8, pattern: 'R - - - F - - -' },
      { voice: 'lute', gain: 0.45, pattern: '. 1 3 2 . 1 3 2' },
    ],
    [
      { voice: 'bass', gain: 0.6, pattern: 'R - - - R - F -' },
      { voice: 'lute', gain: 0.35, pattern: '* - - - * - * -' },
      { voice: 'thud', gain: 0.3, pattern: 'A2 . . . A2 . A2 .' },
      { voice: 'tick', gain: 0.12, pattern: '. . . . C8 . C8 C8' },
    ],
  ],
  sections: {
    verse: {
      chords: 'Am G Am E C G Am,E Am',
      tune: `
        A4 - - B4 C5 - E5 - | D5 - - C5 B4 - G4 - | A4 - C5 - E5 D5 C5 A4 | B4 - - - G#4 - E4 - |
        E5 - - F5 G5 - E5 - | D5 - - C5 B4 - G4 - | C5 B4 A4 - B4 - G#4 - | A4 - - - - - . .`,
    },
    chorus: {
      chords: 'C G F C Dm Am Dm E',
      tune: `
        G5 - G5 F5 E5 - C5 - | D5 - D5 C5 B4 - G4 - | A4 B4 C5 D5 C5 - F5 - | E5 - - - - - . E5 |
        F5 - F5 E5 D5 - A4 - | E5 - E5 D5 C5 - A4 - | D5 E5 F5 E5 D5 - A4 - | B4 - - - - - . .`,
    },
    bridge: {
      chords: 'Am D Am Em F G Esus,E A',
      tune: `
        E5 - A5 - E5 - C5 - | D5 - F#5 - A5 - - - | A5 G5 E5 D5 C5 - E5 - | B4 - - - G4 - - - |
        A4 - C5 - F5 - - E5 | D5 - B4 - G5 - - F5 | E5 - A4 - B4 - G#4 - | A4 - - - - - . .`,
    },
  },
};
