import type { Note } from './notes.ts';
import { VOICES, type Voice } from './voices.ts';

const noises = new WeakMap<BaseAudioContext, AudioBuffer>();

/** A second of white noise, the same every time. */
export function noiseOf(context: BaseAudioContext): AudioBuffer {
  const known = noises.get(context);
  if (known) return known;
  const { sampleRate } = context;
  const buffer = context.createBuffer(1, sampleRate, sampleRate);
  let state = 1;
  const samples = new Float32Array(sampleRate);
  for (let index = 0; index < sampleRate; index++) {
    state = (state * 48271) % 0x7fffffff;
    samples[index] = state / 0x3fffffff - 1;
  }
  buffer.copyToChannel(samples, 0);
  noises.set(context, buffer);
  return buffer;
}

function hertz(pitch: number): number {
  return 440 * 2 ** ((pitch - 69) / 12);
}

/** Seconds from the start of its effect or bar until a note is silent. */
export function endOf({ voice, at, length }: Note): number {
  return at + Math.max(length, VOICES[voice].attack) + VOICES[voice].release;
}

/** A note being built: where, how it sounds, and when it starts and is silent. */
interface Sounding {
  readonly context: BaseAudioContext;
  readonly note: Note;
  readonly voice: Voice;
  readonly start: number;
  readonly end: number;
}

function tune(frequency: AudioParam, ratio: number, { context, note, start }: Sounding): void {
  const at = (bend: number): number =>
    Math.min(hertz(note.pitch + bend) * ratio, context.sampleRate * 0.45);
  frequency.value = at(0);
  if (!note.bend) return;
  frequency.setValueAtTime(at(0), start);
  note.bend.forEach((bend, index, { length }) => {
    frequency.exponentialRampToValueAtTime(at(bend), start + (note.length * (index + 1)) / length);
  });
}

/** Rises from nothing and ends at nothing, so that no note clicks. */
function envelope({ context, note, voice, start, end }: Sounding): GainNode {
  const node = context.createGain();
  const peak = voice.level * (note.gain ?? 1);
  const letGo = end - voice.release;
  const held = peak * Math.exp(-(letGo - start - voice.attack) / (voice.decay ?? Infinity));
  node.gain.value = 0;
  node.gain.setValueAtTime(0, start);
  node.gain.linearRampToValueAtTime(peak, start + voice.attack);
  node.gain.exponentialRampToValueAtTime(held + 1e-6, letGo + 0.001);
  node.gain.exponentialRampToValueAtTime(held / 30 + 1e-6, end - 0.01);
  node.gain.linearRampToValueAtTime(0, end);
  return node;
}

function noise(sounding: Sounding, output: AudioNode): AudioScheduledSourceNode[] {
  const { context, voice } = sounding;
  const source = context.createBufferSource();
  source.buffer = noiseOf(context);
  source.loop = true;
  const band = context.createBiquadFilter();
  band.type = 'bandpass';
  band.Q.value = voice.resonance ?? 1;
  tune(band.frequency, 1, sounding);
  source.connect(band).connect(output);
  return [source];
}

function softened({ context, note, voice, start }: Sounding, output: AudioNode): AudioNode {
  if (!voice.brightness) return output;
  const cutOff = (ratio: number): number => Math.min(hertz(note.pitch) * ratio, 9000);
  const filter = context.createBiquadFilter();
  filter.Q.value = voice.resonance ?? 0;
  filter.frequency.setValueAtTime(cutOff(voice.brightness[0]), start);
  filter.frequency.exponentialRampToValueAtTime(
    cutOff(voice.brightness[1]),
    start + voice.attack + 0.2,
  );
  filter.connect(output);
  return filter;
}

/** A player lets a note settle before adding vibrato. */
function vibrato({ context, voice, start }: Sounding, targets: OscillatorNode[]): OscillatorNode[] {
  if (!voice.vibrato) return [];
  const wobble = context.createOscillator();
  wobble.frequency.value = 5.2;
  const depth = context.createGain();
  depth.gain.setValueAtTime(0, start);
  depth.gain.linearRampToValueAtTime(voice.vibrato, start + 0.4);
  wobble.connect(depth);
  for (const target of targets) depth.connect(target.detune);
  return [wobble];
}

function tones(sounding: Sounding, output: AudioNode): AudioScheduledSourceNode[] {
  const { context, voice, start } = sounding;
  const input = softened(sounding, output);
  const oscillators = (voice.layers ?? []).map(([ratio, strength, wave = 'sine']) => {
    const oscillator = context.createOscillator();
    oscillator.type = wave;
    tune(oscillator.frequency, ratio, sounding);
    if (strength === 1) {
      oscillator.connect(input);
      return oscillator;
    }
    const level = context.createGain();
    level.gain.value = strength;
    if (voice.decay) level.gain.setTargetAtTime(0, start, voice.decay / ratio);
    oscillator.connect(level).connect(input);
    return oscillator;
  });
  return [...oscillators, ...vibrato(sounding, oscillators)];
}

/**
 * Schedules one note, `origin` being when its effect or bar starts. The note removes itself when
 * done, and what is returned then fires `ended`.
 */
export function playNote(output: AudioNode, note: Note, origin: number): EventTarget | undefined {
  const voice: Voice = VOICES[note.voice];
  const sounding = {
    context: output.context,
    note,
    voice,
    start: origin + note.at,
    end: origin + endOf(note),
  };
  const shape = envelope(sounding);
  shape.connect(output);
  const sources = voice.layers ? tones(sounding, shape) : noise(sounding, shape);
  for (const source of sources) {
    source.start(sounding.start);
    source.stop(sounding.end);
  }
  sources[0]?.addEventListener('ended', () => shape.disconnect());
  return sources[0];
}
