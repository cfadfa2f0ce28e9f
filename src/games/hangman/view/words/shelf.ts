import { signal } from '@preact/signals';
import { BUILT_IN } from '../../../../content/packs/files.ts';
import { installedLanguages, loadPack } from '../../../../content/packs/installed.ts';
import type { Pack } from '../../../../content/packs/pack.ts';
import type { Result } from '../../../../engine/result.ts';
import { language as spoken } from '../../../../platform/messages.ts';
import type { HangmanSettings } from '../settings.ts';

/** The installed packs, the built-in one first. */
export const shelf = signal<readonly Pack[]>([]);

async function firstLanguage(settings: HangmanSettings): Promise<string> {
  if (spoken.value === BUILT_IN) return BUILT_IN;
  const own = await import('./own-language.ts').catch(() => undefined);
  return (await own?.adoptLanguage(spoken.value, settings)) ?? BUILT_IN;
}

/** Brings the shelf into step with the device, and gives the player's pack or the built-in one. */
export async function stockShelf(settings: HangmanSettings): Promise<Result<Pack>> {
  const chosen = settings.value.language;
  const language = chosen || (await firstLanguage(settings));
  const languages = new Set([...(await installedLanguages()), ...(chosen ? [] : [language])]);
  const open = async (tag: string): Promise<Result<Pack>> => {
    const value = shelf.peek().find((pack) => pack.language === tag);
    return value ? { ok: true, value } : loadPack(tag);
  };
  const packs = await Promise.all([...languages].map(open));
  shelf.value = packs.flatMap((pack) => (pack.ok ? [pack.value] : []));
  return open(shelf.peek().some((pack) => pack.language === language) ? language : BUILT_IN);
}
