import { setupI18n, type Messages } from '@lingui/core';
import { computed, signal } from '@preact/signals';
import type { Problem, Values } from '../engine/result.ts';

const i18n = setupI18n({ locale: 'en', messages: { en: {} } });

/** The language on screen. */
export const language = signal('en');

/** How dates and numbers are written: in that language, the way of the browser's region. */
export const locale = computed(() => localeOf(language.value));

/** On a Linux with no locale set, a browser may give `en-US@posix` or `C`, which `Intl` refuses. */
export function browserTags(): string[] {
  return (globalThis.navigator?.languages ?? []).flatMap(
    (tag) => /^[a-z]{2,3}(-\w+)*/.exec(tag)?.[0] ?? [],
  );
}

function localeOf(code: string): string {
  const regional = browserTags().find((tag) => tag.split('-')[0] === code);
  // Tiles and days are counted in these digits and this calendar, whichever a region prefers.
  return String(
    new Intl.Locale(regional ?? code, { numberingSystem: 'latn', calendar: 'gregory' }),
  );
}

let chosen = 'en';

async function fetchMessages(code: string): Promise<Messages> {
  const response = await fetch(`${import.meta.env.MESSAGES_FOLDER}/${code}.json`);
  if (!response.ok) throw new Error(`The ${code} messages could not be fetched.`);
  return (await response.json()) as Messages;
}

/** A language is shown only once all its messages are here, so none is ever drawn empty. */
export async function setLanguage(code: string): Promise<void> {
  chosen = code;
  // English is always kept for offline play; another language may not be yet.
  const messages = await fetchMessages(code).catch(() => fetchMessages('en'));
  if (chosen !== code) return;
  i18n.loadAndActivate({ locale: code, locales: localeOf(code), messages });
  language.value = code;
}

/** A message by its full name, such as `GAME.cover.name`. Prefer a typed `catalogue`. */
export function message(id: string, values?: Values): string {
  // Reading the language draws a view again when it changes.
  void language.value;
  return i18n._(id, values);
}

export type Translate<Catalogue> = (key: keyof Catalogue & string, values?: Values) => string;

/** The messages under one name in a catalogue, typed by their English keys. */
export function catalogue<Catalogue>(namespace: string): Translate<Catalogue> {
  return (key, values) => message(`${namespace}.${key}`, values);
}

/** A refusal in the player's words. */
export function explain({ code, values, cause }: Problem): string {
  return message(code, cause ? { ...values, cause: explain(cause) } : values);
}

export function formatNumber(value: number): string {
  return i18n.number(value);
}

/** A share from 0 to 1. */
export function formatPercent(share: number, maximumFractionDigits = 0): string {
  return i18n.number(share, { style: 'percent', maximumFractionDigits });
}

export function formatList(parts: readonly string[]): string {
  return new Intl.ListFormat(locale.value).format(parts);
}

export function languageName(tag: string): string {
  try {
    return new Intl.DisplayNames(language.value, { type: 'language' }).of(tag) ?? tag;
  } catch {
    return tag;
  }
}

/** A length of time as a stopwatch shows it: `1:05`, or `2:01:05`. */
export function formatDuration(millis: number): string {
  const seconds = Math.round(millis / 1000);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts
    .slice(parts[0] === 0 ? 1 : 0)
    .map((part, index) => i18n.number(part, { minimumIntegerDigits: index === 0 ? 1 : 2 }))
    .join(':');
}
