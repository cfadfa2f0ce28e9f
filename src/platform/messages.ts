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

/** Counts the times that the chosen language could not be fetched. */
export const languageFailures = signal(0);

/** A language is shipped as these files. The home page needs only the first. */
const ALL_PARTS = ['home', 'rest'];

let chosen = 'en';
let parts: readonly string[] = ['home'];
let hasAll = false;
const requests = new Map<string, Promise<Messages>>();

// A message that has not been loaded shows as its name. That is a fault, which fails a browser test.
i18n.on('missing', ({ id }) => globalThis.reportError?.(new Error(`No message ${id} is loaded.`)));

async function fetchFile(file: string): Promise<Messages> {
  const response = await fetch(`${import.meta.env.MESSAGES_FOLDER}/${file}.json`);
  if (!response.ok) throw new Error(`The messages ${file} could not be fetched.`);
  return (await response.json()) as Messages;
}

function requestFile(file: string): Promise<Messages> {
  const request = requests.get(file) ?? fetchFile(file);
  requests.set(file, request);
  request.catch(() => requests.delete(file));
  return request;
}

async function fetchLanguage(code: string): Promise<{ code: string; messages: Messages }> {
  const files = await Promise.all(parts.map((part) => requestFile(`${code}/${part}`)));
  return { code, messages: Object.assign({}, ...files) as Messages };
}

/** A language is shown only once all that is needed of it is here, so no message is ever missing. */
async function showChosen(): Promise<void> {
  const asked = { chosen, parts };
  // English is always kept for offline play; another language may not be yet.
  const { code, messages } = await fetchLanguage(chosen).catch(() => fetchLanguage('en'));
  if (asked.chosen !== chosen || asked.parts !== parts) return showChosen();
  i18n.loadAndActivate({ locale: code, locales: localeOf(code), messages });
  hasAll = parts === ALL_PARTS;
  language.value = code;
  if (code !== chosen) languageFailures.value++;
}

/** Shows this language, or English if it cannot be fetched. Rejects if neither can. */
export function setLanguage(code: string): Promise<void> {
  chosen = code;
  return showChosen();
}

/** Await this before running code that the home page lacks. `lazy` and `onDemand` do. */
export async function loadAllMessages(): Promise<void> {
  parts = ALL_PARTS;
  if (!hasAll) await showChosen();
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
