import type { VoiceName } from '../../platform/audio/voices.ts';

/** Eight bars. In a tune or pattern each word is a quaver: `-` holds a note and `.` is a rest. */
export interface Section {
  /** A word a bar; `Am,E` shares the bar between two chords. */
  readonly chords: string;
  /** Notes such as `F#5`, with `|` between bars. */
  readonly tune: string;
}

/** One player of the accompaniment. */
export interface Part {
  readonly voice: VoiceName;
  readonly gain: number;
  /**
   * One bar or more, repeated. `R` and `F` are the chord's root and fifth in the bass, `1` to `6`
   * its notes from the lowest up, `*` the whole chord, and a note such as `C7` is a drum's pitch.
   */
  readonly pattern: string;
}

export interface Score {
  /** Crotchets a minute. */
  readonly tempo: number;
  /** How late every second quaver is, as a share of a quaver. */
  readonly swing?: number;
  readonly sections: Readonly<Record<'verse' | 'chorus' | 'bridge', Section>>;
  /** These take turns with the tune. */
  readonly leads: readonly [VoiceName, VoiceName, VoiceName];
  /** Decorates the tune, and plays alone in the interludes. */
  readonly sparkle: VoiceName;
  /** A quiet accompaniment and a fuller one. */
  readonly backings: readonly [readonly Part[], readonly Part[]];
}
