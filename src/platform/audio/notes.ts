import type { VoiceName } from './voices.ts';

export interface Note {
  readonly voice: VoiceName;
  /** A MIDI number: 60 is middle C, and 12 more is an octave up. */
  readonly pitch: number;
  /** Seconds from the start of the effect or bar. */
  readonly at: number;
  /** Seconds until the note is let go. */
  readonly length: number;
  /** 1 is the voice's usual loudness. */
  readonly gain?: number;
  /** Semitones from `pitch` to slide through, evenly spread over the note: `[5, -2]` is a meow. */
  readonly bend?: readonly number[];
}

export interface Effect {
  /**
   * One effect is heard at a time. A touch (a card, a block) gives way to anything, and is left
   * out while a result (a match) begins or a tune (a win) plays. The default is `result`.
   */
  readonly kind?: 'touch' | 'result' | 'tune';
  readonly notes: readonly Note[];
}

export interface Bar {
  readonly seconds: number;
  readonly notes: readonly Note[];
}

/** Endless music: gives any bar by its number, from 0. */
export type Track = (bar: number) => Bar;
