import { effect } from '@preact/signals';
import { language } from './messages.ts';
import { preferences } from './preferences.ts';

export const canSpeak = typeof speechSynthesis !== 'undefined';

/**
 * Reads text aloud, if the player has asked for that. Only the device's own voices are used,
 * because the others send the text away. With `after`, it waits for what is being said.
 */
export function speak(text: string, { lang = language.peek(), after = false } = {}): void {
  if (!canSpeak || !preferences.value.readAloud) return;
  const spoken = (tag: string): string | undefined => tag.toLowerCase().split(/[-_]/)[0];
  const voices = speechSynthesis
    .getVoices()
    .filter((voice) => voice.localService && spoken(voice.lang) === spoken(lang));
  const voice = voices.find((one) => one.default) ?? voices[0];
  if (!after) speechSynthesis.cancel();
  if (voice)
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang }));
}

// Some browsers load their voices only once they have been asked for them.
effect(() => void (canSpeak && preferences.value.readAloud && speechSynthesis.getVoices()));
