import { installPack, listPacks, type Listing } from '../../../../content/packs/installer.ts';
import { closestLanguage } from '../../../../content/packs/pack.ts';
import type { HangmanSettings } from '../settings.ts';

const installing = new Set<string>();

async function keep(listing: Listing, settings: HangmanSettings): Promise<void> {
  const { language } = listing;
  if (installing.has(language)) return;
  installing.add(language);
  const isKept = listing.installed || (await installPack(listing)).ok;
  installing.delete(language);
  // From here on it is a choice like any other, so removing the pack does not bring it back.
  if (isKept && settings.value.language === '') settings.update({ language });
}

/** The pack for the interface's language, if there is one. Play does not wait for it to install. */
export async function adoptLanguage(
  spoken: string,
  settings: HangmanSettings,
): Promise<string | undefined> {
  const listed = await listPacks([spoken]);
  const [first] = listed.ok ? listed.value : [];
  if (!first || !closestLanguage(spoken, [first.language])) return undefined;
  void keep(first, settings);
  return first.language;
}
