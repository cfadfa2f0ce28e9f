import { computed, effect, signal } from '@preact/signals';
import { language, languageFailures, setLanguage } from '../../platform/messages.ts';
import { gentle, isDark, preferences, reducedMotion } from '../../data/preferences.ts';
import { switchedOn } from '../../platform/switched-on.ts';
import { shellText as t } from '../../platform/texts.ts';
import { say } from '../../ui/overlays/say.ts';

const browserLanguages = signal(navigator.languages);
addEventListener('languagechange', () => (browserLanguages.value = navigator.languages));

/** The player's choice, else the first of the browser's languages that Parlour speaks. */
export const preferredLanguage = computed(
  () =>
    [preferences.value.language, ...browserLanguages.value]
      .map((tag) => tag.toLowerCase().split('-')[0] ?? '')
      .find((code) => import.meta.env.LANGUAGES.split(',').includes(code)) ?? 'en',
);

/** Keeps the page's colours, motion, sound and language in step with the player's preferences. */
export function followPreferences(): void {
  const root = document.documentElement;
  const sayFailed = (): void => say(t('languageFailed'));
  effect(() => {
    root.dataset.theme = isDark.value ? 'dark' : 'light';
    root.dataset.motion = reducedMotion.value ? 'reduced' : 'full';
    root.toggleAttribute('data-gentle', gentle.value);
    const table = getComputedStyle(root).backgroundColor;
    document.querySelector('meta[name="theme-color"]')?.setAttribute('content', table);
  });
  effect(() => void (switchedOn.value = preferences.value));
  preferredLanguage.subscribe((code) => void setLanguage(code).catch(sayFailed));
  languageFailures.subscribe((count) => count > 0 && sayFailed());
  language.subscribe((locale) => {
    root.lang = locale;
    root.dir = locale === 'ar' ? 'rtl' : 'ltr';
  });
}
