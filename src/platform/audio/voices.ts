/** One oscillator of a voice: its multiple of the pitch, its strength, and its wave if not a sine. */
type Layer = readonly [ratio: number, strength: number, wave?: OscillatorType];

export interface Voice {
  readonly level: number;
  /** Seconds to reach full strength. */
  readonly attack: number;
  /** Seconds in which a struck note falls to a third. A held note has none. */
  readonly decay?: number;
  /** Seconds to silence once let go. */
  readonly release: number;
  /** A voice without layers is filtered noise, and its pitch is the middle of the band. */
  readonly layers?: readonly Layer[];
  /** The filter's cut-off as a multiple of the pitch: where it starts and where it settles. */
  readonly brightness?: readonly [number, number];
  readonly resonance?: number;
  /** Depth in cents. */
  readonly vibrato?: number;
}

// prettier-ignore
export const VOICES = {
  wood: { level: 0.3, attack: 0.002, decay: 0.03, release: 0.06, layers: [[1, 1], [2.57, 0.4]] },
  thud: { level: 0.4, attack: 0.004, decay: 0.08, release: 0.15, layers: [[1, 1, 'triangle']] },
  marimba: { level: 0.26, attack: 0.003, decay: 0.24, release: 0.45, layers: [[1, 1], [4, 0.25]] },
  bell: { level: 0.15, attack: 0.004, decay: 0.8, release: 1, layers: [[1, 1], [2, 0.3], [4.02, 0.12]] },
  musicBox: { level: 0.19, attack: 0.002, decay: 0.5, release: 0.8, layers: [[1, 1], [3, 0.12], [5.95, 0.1]] },
  piano: { level: 0.17, attack: 0.005, decay: 1.1, release: 0.5, layers: [[1, 1], [2, 0.45], [3.003, 0.2]] },
  harp: { level: 0.22, attack: 0.004, decay: 0.55, release: 0.8, layers: [[1, 1, 'triangle'], [2, 0.25]] },
  lute: { level: 0.17, attack: 0.003, decay: 0.45, release: 0.4, layers: [[1, 1, 'sawtooth']], brightness: [8, 2] },
  bass: { level: 0.2, attack: 0.012, decay: 0.9, release: 0.2, layers: [[1, 1, 'triangle'], [2, 0.4]] },
  pure: { level: 0.12, attack: 0.04, release: 0.25, layers: [[1, 1]], vibrato: 22 },
  flute: { level: 0.11, attack: 0.05, release: 0.2, layers: [[1, 1, 'triangle'], [2, 0.12]], vibrato: 9 },
  reed: { level: 0.06, attack: 0.04, release: 0.16, layers: [[1, 1, 'square']], brightness: [2, 3.2], vibrato: 5 },
  brass: { level: 0.09, attack: 0.03, release: 0.2, layers: [[1, 1, 'sawtooth'], [1.004, 0.5, 'sawtooth']], brightness: [1.5, 4.5] },
  pad: { level: 0.028, attack: 0.7, release: 1.6, layers: [[0.997, 1, 'sawtooth'], [1.003, 1, 'triangle']], brightness: [1.5, 2.6] },
  synth: { level: 0.09, attack: 0.005, decay: 0.3, release: 0.2, layers: [[1, 1, 'square']], brightness: [6, 1.6], resonance: 3 },
  call: { level: 0.09, attack: 0.05, release: 0.12, layers: [[1, 1, 'sawtooth']], brightness: [4, 2], resonance: 7, vibrato: 18 },
  tick: { level: 0.4, attack: 0.002, decay: 0.018, release: 0.04, resonance: 1.2 },
  swish: { level: 0.25, attack: 0.035, release: 0.09, resonance: 1 },
  surf: { level: 0.07, attack: 1.2, release: 2.4, resonance: 0.5 },
  rumble: { level: 1.2, attack: 0.008, decay: 0.28, release: 0.4, resonance: 0.6 },
} satisfies Record<string, Voice>;

export type VoiceName = keyof typeof VOICES;
