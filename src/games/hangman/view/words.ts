// The packs and sets that the menus offer, and the words that the coach is told of.
import { signal } from '@preact/signals';
import { BUILT_IN } from '../../../content/packs/files.ts';
import { installedLanguages, loadPack } from '../../../content/packs/installed.ts';
import { installPack, listPacks } from '../../../content/packs/installer.ts';
import { closestLanguage, entriesOf, type Pack } from '../../../content/packs/pack.ts';
import { findSet, listSets } from '../../../content/sets/library.ts';
import type { ItemSet } from '../../../content/sets/set.ts';
import { dealing } from '../dealing.ts';
import type { HangmanInfo } from '../info.ts';
import { packLanguageOf, settings } from './settings.ts';

const MOST_RECENT = 8;

/** The installed packs, and the one in use while it is being installed. */
export const packs = signal<readonly Pack[]>([]);

/** The sets last opened, then the player's others. */
export const recentSets = signal<readonly ItemSet[]>([]);

export async function findPacks(): Promise<void> {
  const languages = new Set([...(await installedLanguages()), packLanguageOf(settings.value)]);
  const loaded = await Promise.all([...languages].map((language) => loadPack(language)));
  packs.value = loaded.flatMap((pack) => (pack.ok ? [pack.value] : []));
}

/** Installs the pack for the interface's language, for a player who has not chosen one. */
export async function installOwnLanguage(): Promise<void> {
  const language = packLanguageOf(settings.value);
  if (settings.value.language !== '' || language === BUILT_IN) return;
  const listed = await listPacks([]);
  const own = listed.ok ? listed.value.find((pack) => pack.language === language) : undefined;
  const isKept = own && (own.installed || (await installPack(own)).ok);
  // Stored as the player's choice, so that the pack is not installed again after they remove it.
  if (isKept && settings.value.language === '') settings.update({ language });
}

/** Lists the recent sets, after noting the one that is being played. */
export async function findRecentSets(playing: string | undefined): Promise<void> {
  const own = (await listSets()).filter((set) => dealing.accepts(set));
  const { recent } = settings.value;
  if (playing && playing !== recent[0] && own.some(({ id }) => id === playing)) {
    settings.update({ recent: [...new Set([playing, ...recent])].slice(0, MOST_RECENT) });
  }
  const opened = settings.value.recent.flatMap((id) => own.filter((set) => set.id === id));
  recentSets.value = [...new Set([...opened, ...own])].slice(0, MOST_RECENT);
}

/** The words that the player knows this one to be among: its set's, or else its language's. */
export async function wordsAround(info: HangmanInfo): Promise<string[]> {
  const { set: id, language, category, isFromPack } = info;
  // A game in the first format names its list by title alone.
  const set =
    id !== undefined || isFromPack
      ? await findSet(id ?? `${language}/${category}`)
      : (await listSets()).find(({ title }) => title === category);
  if (set?.language === language) return set.items.flatMap(({ word }) => word ?? []);
  const closest = closestLanguage(language, await installedLanguages());
  const pack = await loadPack(closest ?? language);
  return pack.ok ? entriesOf(pack.value).map(({ word }) => word) : [];
}
