import { EFFECTS, type EffectName } from './effects.ts';
import { createMixer } from './mixer.ts';
import type { Effect, Track } from './notes.ts';

const TICK_MS = 400;
/** Time for the fade to silence before a hidden tab's audio is put to sleep. */
const HIDING_MS = 120;
/** A note scheduled for this very moment would lose its attack, and click. */
const LEAD_SECONDS = 0.015;

interface Wanted {
  readonly visible: boolean;
  readonly effects: boolean;
  readonly music: Track | undefined;
}

export interface Speaker {
  follow(wanted: Wanted): void;
  playEffect(sound: EffectName | Effect, step: number): void;
}

/** Runs the mixer in real time on one timer. With nothing to hear, the timer and the audio stop. */
export function createSpeaker(context: AudioContext): Speaker {
  const mixer = createMixer(context);
  const now = (): number => context.currentTime + LEAD_SECONDS;
  let wanted: Wanted = { visible: true, effects: false, music: undefined };
  let timer: ReturnType<typeof setTimeout> | undefined;

  function tickIn(delay: number): void {
    clearTimeout(timer);
    timer = setTimeout(tick, delay);
  }

  function tick(): void {
    timer = undefined;
    // If the system has stopped the audio, as for a phone call, the next tap restarts it.
    if (context.state !== 'running') return;
    if (wanted.visible && mixer.advance(now())) tickIn(TICK_MS);
    else context.suspend().catch(console.warn);
  }

  function wake(): void {
    if (!wanted.visible || !mixer.advance(now())) return;
    context.resume().catch(console.warn);
    if (timer === undefined) tickIn(TICK_MS);
  }

  context.addEventListener('statechange', () => {
    if (context.state === 'running') tickIn(TICK_MS);
  });
  tickIn(TICK_MS);

  return {
    follow(next) {
      if (next.visible !== wanted.visible) mixer.setAudible(next.visible, now());
      if (!next.visible || !next.effects) mixer.stopEffect(now());
      if (!next.visible) tickIn(HIDING_MS);
      wanted = next;
      mixer.playMusic(next.music, now());
      wake();
    },
    playEffect(sound, step) {
      if (!wanted.visible) return;
      mixer.playEffect(typeof sound === 'string' ? EFFECTS[sound] : sound, step, now());
      wake();
    },
  };
}
