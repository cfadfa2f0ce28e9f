import type { Note } from '../../platform/audio/notes.ts';
import type { VoiceName } from '../../platform/audio/voices.ts';
import { fold, type Chord } from './notation.ts';

/** One bar's tune and harmony. Here a note's `at` and `length` are still in quavers. */
export interface Setting {
  readonly tune: readonly Note[];
  readonly steps: number;
  readonly sparkle: VoiceName;
  chordAt(step: number): Chord;
}

/** What is added to a tune to make it new. */
export type Treatment = (setting: Setting) => Note[];

const plain: Treatment = () => [];

/** A second player joins the longer notes, on the nearest note of the chord a third or more below. */
const duet: Treatment = (setting) =>
  setting.tune
    .filter(({ length }) => length > 1)
    .map((note) => {
      const below = setting.chordAt(note.at).pitches.map((pitch) => fold(pitch, note.pitch - 14));
      return { ...note, pitch: Math.max(...below), gain: 0.5 };
    });

/** Where the tune holds still, a little run up the chord answers it. */
const answered: Treatment = (setting) =>
  setting.tune
    .filter(({ length }) => length > 2)
    .flatMap(({ at, length, pitch }) =>
      setting
        .chordAt(at + 1)
        .pitches.map((tone) => fold(tone, pitch + 3))
        .sort((a, b) => a - b)
        .slice(0, length - 1)
        .map((tone, index) => ({
          voice: setting.sparkle,
          pitch: tone,
          at: at + 1 + index,
          length: 1,
          gain: 0.35,
        })),
    );

/** The tune is shadowed an octave lower. */
const deepened: Treatment = ({ tune }) =>
  tune.map((note) => ({ ...note, pitch: note.pitch - 12, gain: 0.45 }));

/** The notes on the beat glint an octave higher. */
const glinting: Treatment = ({ tune, sparkle }) =>
  tune
    .filter(({ at }) => at % 2 === 0)
    .map((note) => ({ ...note, voice: sparkle, pitch: note.pitch + 12, gain: 0.22 }));

export const TREATMENTS: readonly Treatment[] = [plain, duet, answered, deepened, glinting];
