import { computed, effect, signal, untracked } from '@preact/signals';
import { afterPaint } from '../after-paint.ts';
import { switchedOn } from '../switched-on.ts';
import { pageVisible } from '../visibility.ts';
import { playDespiteSilentSwitch } from './audio-session.ts';
import type { EffectName } from './effects.ts';
import type { Effect, Track } from './notes.ts';
import { createSpeaker, type Speaker } from './speaker.ts';

const effectsOn = computed(() => switchedOn.value.effects);
const musicOn = computed(() => switchedOn.value.music);
const chosenMusic = signal<Track | undefined>(undefined);
const speaker = signal<Speaker | undefined>(undefined);
let context: AudioContext | undefined;

/** Browsers start sound only inside a tap or key press. */
function open(): void {
  if (!(effectsOn.value || musicOn.value) || typeof AudioContext === 'undefined') return;
  playDespiteSilentSwitch();
  context ??= new AudioContext();
  if (context.state !== 'running') context.resume().catch(console.warn);
  speaker.value ??= createSpeaker(context);
}

for (const gesture of ['pointerup', 'click', 'keydown']) addEventListener(gesture, open, true);

effect(() => {
  const on = [effectsOn.value, musicOn.value].includes(true);
  if (on && 'userActivation' in navigator && navigator.userActivation.hasBeenActive)
    untracked(open);
});

effect(() => {
  speaker.value?.follow({
    visible: pageVisible.value,
    effects: effectsOn.value,
    music: musicOn.value ? chosenMusic.value : undefined,
  });
});

/** Plays an effect, if effects are on. Each `step` raises it by one note of a pentatonic scale. */
export function playEffect(sound: EffectName | Effect, step = 0): void {
  if (effectsOn.peek()) afterPaint(() => speaker.value?.playEffect(sound, step));
}

/** Chooses what is heard whenever music is on, or silence. Choosing it again changes nothing. */
export function playMusic(music: Track | undefined): void {
  chosenMusic.value = music;
}
