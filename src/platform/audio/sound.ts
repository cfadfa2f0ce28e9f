import { computed, effect, signal, untracked } from '@preact/signals';
import { afterPaint } from '../after-paint.ts';
import { switchedOn } from '../switched-on.ts';
import { pageVisible } from '../visibility.ts';
import { playDespiteSilentSwitch } from './audio-session.ts';
import type { Effect, EffectName, Music } from './notes.ts';
import type { Speaker } from './speaker.ts';

const effectsOn = computed(() => switchedOn.value.effects);
const musicOn = computed(() => switchedOn.value.music);
const chosenMusic = signal<Music | undefined>(undefined);
const opened = signal<Promise<Speaker | undefined> | undefined>(undefined);
let context: AudioContext | undefined;

function withSpeaker(use: (speaker: Speaker) => unknown): void {
  // Sound that cannot be fetched or played must never get in the way of a game.
  opened.value?.then((speaker) => speaker && use(speaker)).catch(console.warn);
}

/** Browsers start sound only inside a tap or key press, so this part cannot wait for an import. */
function open(): void {
  if (!(effectsOn.value || musicOn.value) || typeof AudioContext === 'undefined') return;
  playDespiteSilentSwitch();
  const audio = (context ??= new AudioContext());
  if (audio.state !== 'running') audio.resume().catch(console.warn);
  opened.value ??= import('./speaker.ts').then(
    ({ createSpeaker }) => createSpeaker(audio),
    () => (opened.value = undefined),
  );
}

for (const gesture of ['pointerup', 'click', 'keydown']) addEventListener(gesture, open, true);

effect(() => {
  const on = [effectsOn.value, musicOn.value].includes(true);
  if (on && 'userActivation' in navigator && navigator.userActivation.hasBeenActive)
    untracked(open);
});

effect(() => {
  const wanted = {
    visible: pageVisible.value,
    effects: effectsOn.value,
    music: musicOn.value ? chosenMusic.value : undefined,
  };
  withSpeaker((speaker) => speaker.follow(wanted));
});

/** Plays an effect, if effects are on. Each `step` raises it by one note of a pentatonic scale. */
export function playEffect(sound: EffectName | Effect, step = 0): void {
  untracked(() => {
    if (effectsOn.value)
      afterPaint(() => withSpeaker((speaker) => speaker.playEffect(sound, step)));
  });
}

/** Chooses what is heard whenever music is on, or silence. Choosing it again changes nothing. */
export function playMusic(music: Music | undefined): void {
  chosenMusic.value = music;
}
