import { OfflineAudioContext } from 'node-web-audio-api';
import { createMixer, type Mixer } from './mixer.ts';

const RATE = 22_050;

/** Gives the samples between two times, or all of them. */
type Recording = (from?: number, to?: number) => Float32Array;

/** Renders what `play` asks of a mixer, without speakers or a clock. */
export async function record(seconds: number, play: (mixer: Mixer) => void): Promise<Recording> {
  const context = new OfflineAudioContext(1, Math.ceil(seconds * RATE), RATE);
  play(createMixer(context));
  const samples = Float32Array.from((await context.startRendering()).getChannelData(0));
  return (from = 0, to = seconds) => samples.subarray(from * RATE, to * RATE);
}

export function keepPlaying(mixer: Mixer, from: number, to: number): void {
  for (let now = from; now < to; now += 0.4) mixer.advance(now);
}

export function peak(samples: Float32Array): number {
  return samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
}

/** The sharpest corner in the wave. A click is a corner about as large as the wave itself. */
export function sharpest(samples: Float32Array): number {
  const slopes = (wave: Float32Array): Float32Array =>
    wave.subarray(1).map((sample, index) => sample - (wave[index] ?? 0));
  return peak(slopes(slopes(samples)));
}
