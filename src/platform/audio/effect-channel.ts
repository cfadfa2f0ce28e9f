import { createFader, type Fader } from './fader.ts';
import type { Effect } from './notes.ts';
import { endOf, playNote } from './synth.ts';

const RANKS = { touch: 0, result: 1, tune: 2 };
const PENTATONIC = [0, 2, 4, 7, 9];
const HIGHEST_STEP = 15;
/** Long enough not to click, and too short to be heard as two sounds at once. */
const CUT_SECONDS = 0.02;

export interface EffectChannel {
  /** Returns the time at which the effect ends, or `undefined` if a higher-ranked one is playing. */
  play(effect: Effect, step: number, now: number): number | undefined;
  stop(now: number): void;
}

function semitonesOf(step: number): number {
  const degree = Math.min(Math.max(Math.round(step) || 0, 0), HIGHEST_STEP);
  return 12 * Math.floor(degree / 5) + (PENTATONIC[degree % 5] ?? 0);
}

/** Plays one effect at a time: a new one cuts the last short, unless that matters more. */
export function createEffectChannel(output: AudioNode): EffectChannel {
  let last: { fader: Fader; rank: number; saidAt: number } | undefined;

  function stop(now: number): void {
    last?.fader.fadeTo(0, now, CUT_SECONDS);
    last = undefined;
  }

  function play({ kind = 'result', notes }: Effect, step: number, now: number): number | undefined {
    const rank = RANKS[kind];
    if (last && rank < last.rank && now < last.saidAt) return undefined;
    stop(now);
    const fader = createFader(output, 1);
    const shift = semitonesOf(step);
    const raised = notes.map((note) => ({ ...note, pitch: note.pitch + shift }));
    const sources = raised
      .sort((a, b) => endOf(a) - endOf(b))
      .map((note) => playNote(fader.input, note, now));
    sources.at(-1)?.addEventListener('ended', () => fader.input.disconnect());
    last = { fader, rank, saidAt: now + Math.max(...notes.map(({ at, length }) => at + length)) };
    return now + Math.max(0, ...notes.map(endOf));
  }

  return { play, stop };
}
