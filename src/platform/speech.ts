import { effect, signal, untracked } from '@preact/signals';
import { browserTags, language } from './messages.ts';
import { chooseVoice } from './choose-voice.ts';
import { switchedOn } from './switched-on.ts';

export const canSpeak = typeof speechSynthesis !== 'undefined';

/** Some browsers load their voices only once they have been asked for them. */
const voiceLoads = signal(0);
if (canSpeak) speechSynthesis.onvoiceschanged = () => voiceLoads.value++;

function voiceFor(lang: string): SpeechSynthesisVoice | undefined {
  void voiceLoads.value;
  return chooseVoice(canSpeak ? speechSynthesis.getVoices() : [], lang, browserTags());
}

export function hasVoice(lang: string): boolean {
  return voiceFor(lang) !== undefined;
}

export function stopSpeaking(): void {
  if (canSpeak) speechSynthesis.cancel();
}

/**
 * Reads text aloud, if the player has turned that on or has `asked` for this text.
 * With `after`, it waits for what is being said.
 */
export function speak(
  text: string,
  { lang = language.peek(), after = false, asked = false } = {},
): void {
  if (!asked && !switchedOn.value.readAloud) return;
  if (!after) stopSpeaking();
  const voice = untracked(() => voiceFor(lang));
  if (voice)
    speechSynthesis.speak(
      Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang }),
    );
}

effect(() => void (canSpeak && switchedOn.value.readAloud && speechSynthesis.getVoices()));
