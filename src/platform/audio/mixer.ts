import { createEffectChannel } from './effect-channel.ts';
import { createFader } from './fader.ts';
import { createMusicChannel, type MusicChannel } from './music-channel.ts';
import type { Effect, Track } from './notes.ts';
import { createReverb } from './reverb.ts';

const EFFECTS_LEVEL = 0.8;
const MUSIC_LEVEL = 0.48;
const MUSIC_UNDER_A_TUNE = 0.08;
/** The reverb lasts this long after the last note. */
const TAIL_SECONDS = 2;

/** All of Parlour's sound. It is told the time, so it renders offline just as it plays live. */
export interface Mixer {
  playEffect(effect: Effect, step: number, now: number): void;
  stopEffect(now: number): void;
  playMusic(track: Track | undefined, now: number): void;
  setAudible(audible: boolean, now: number): void;
  /** Keeps the music going, and says whether anything can still be heard. Call it twice a second. */
  advance(now: number): boolean;
}

export function createMixer(context: BaseAudioContext): Mixer {
  const master = createFader(context.destination, 1);
  const musicLevel = createFader(master.input, MUSIC_LEVEL);
  const effects = createEffectChannel(createFader(master.input, EFFECTS_LEVEL).input);
  let music: MusicChannel | undefined;
  let tuneEndsAt = Infinity;
  let quietAt = 0;

  return {
    playEffect(effect, step, now) {
      const end = effects.play(effect, step, now);
      if (end === undefined) return;
      quietAt = Math.max(quietAt, end + TAIL_SECONDS);
      if (effect.kind !== 'tune') return;
      musicLevel.fadeTo(MUSIC_UNDER_A_TUNE, now, 0.1);
      tuneEndsAt = end;
    },
    stopEffect: (now) => effects.stop(now),
    playMusic(track, now) {
      if (track) music ??= createMusicChannel(createReverb(musicLevel.input));
      music?.play(track, now);
    },
    setAudible: (audible, now) => master.fadeTo(audible ? 1 : 0, now, 0.05),
    advance(now) {
      if (now >= tuneEndsAt) {
        musicLevel.fadeTo(MUSIC_LEVEL, now, 1);
        tuneEndsAt = Infinity;
      }
      if (music?.advance(now)) quietAt = Math.max(quietAt, now + TAIL_SECONDS);
      return now < quietAt;
    },
  };
}
