import { signal } from '@preact/signals';
import { BUILT_IN } from '../../../../content/packs/files.ts';
import { installedLanguages, loadPack, loadStarter } from '../../../../content/packs/installed.ts';
import type { Pack } from '../../../../content/packs/pack.ts';
import { ok, type Result } from '../../../../engine/result.ts';
import { language as spoken } from '../../../../platform/messages.ts';
import type { HangmanSettings } from '../settings.ts';

/** The installed packs. The built-in one is first, and is only its starter until more is needed. */
export const shelf = signal<readonly Pack[]>([]);

async function open(language: string): Promise<Result<Pack>> {
  const known = shelf.peek().find((pack) => pack.language === language);
  if (known) return ok(known);
  return language === BUILT_IN ? loadStarter() : loadPack(language);
}

async function firstLanguage(settings: HangmanSettings): Promise<string> {
  if (spoken.value === BUILT_IN) return BUILT_IN;
  const own = await import('./own-language.ts').catch(() => undefined);
  return (await own?.adoptLanguage(spoken.value, settings)) ?? BUILT_IN;
}

/** Brings the shelf into step with the device, and gives the player's pack or the built-in one. */
export async function stockShelf(settings: HangmanSettings): Promise<Result<Pack>> {
  const { language: chosen, category } = settings.value;
  const language = chosen || (await firstLanguage(settings));
  const languages = new Set([...(await installedLanguages()), ...(chosen ? [] : [language])]);
  const packs = await Promise.all([...languages].map(open));
  shelf.value = packs.flatMap((pack) => (pack.ok ? [pack.value] : []));
  const installed = shelf.peek().some((pack) => pack.language === language);
  const pack = await open(installed ? language : BUILT_IN);
  const wanted = pack.ok ? pack.value.categories.find(({ id }) => id === category) : undefined;
  return wanted?.words.length === 0 ? completeBuiltIn() : pack;
}

/** Puts the whole built-in pack in its starter's place. */
export async function completeBuiltIn(): Promise<Result<Pack>> {
  const known = await open(BUILT_IN);
  if (known.ok && known.value.categories.every(({ words }) => words.length > 0)) return known;
  const whole = await loadPack(BUILT_IN);
  const others = shelf.peek().filter(({ language }) => language !== BUILT_IN);
  if (whole.ok) shelf.value = [whole.value, ...others];
  return whole;
}
